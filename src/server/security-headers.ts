import type { FastifyInstance } from 'fastify';

/**
 * Pages and files each send a Content-Security-Policy of their own. There is no opener or resource policy: the
 * sign-in popup reports to its opener, and other sites embed product pictures.
 */
export function addSecurityHeaders(app: FastifyInstance, publicUrl: string): void {
  const headers = Object.entries({
    'origin-agent-cluster': '?1',
    'referrer-policy': 'strict-origin-when-cross-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  });
  app.addHook('onRequest', (_request, reply, done) => {
    // On the raw reply, so that answers which bypass Fastify have them too.
    for (const [name, value] of headers) reply.raw.setHeader(name, value);
    done();
  });
}
