import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** The code with which it was refused. */
    errorCode: string | null;
  }
}

const SLOW_MILLISECONDS = 1000;

/** A server that sheds load has no time to write about each refusal, and probes ask again and again. */
const quietCodes = ['SERVER_BUSY', 'SERVICE_UNAVAILABLE'];

export function logRequests(app: FastifyInstance): void {
  app.decorateRequest('errorCode', null);
  app.addHook('onRequest', (request, reply, done) => {
    reply.raw.setHeader('x-request-id', request.id);
    done();
  });
  const logsAll = app.log.level === 'debug';
  app.addHook('onResponse', (request, reply, done) => {
    const { statusCode: status } = reply;
    const { errorCode } = request;
    if (errorCode === 'SYSTEM_ERROR') return done();
    if (status >= 400 && !quietCodes.includes(errorCode ?? ''))
      request.log[status >= 500 ? 'warn' : 'info'](describe(request, reply), 'A request failed');
    else if (status < 400 && reply.elapsedTime >= SLOW_MILLISECONDS)
      request.log.info(describe(request, reply), 'A request was slow');
    else if (logsAll) request.log.debug(describe(request, reply), 'A request was answered');
    done();
  });
}

/** At once, since the caller may be gone and the answer never finish. This is the request's one line. */
export function logFault(request: FastifyRequest, reply: FastifyReply, error: unknown): void {
  request.log.error({ ...describe(request, reply), err: error }, 'A request failed');
  request.errorCode = 'SYSTEM_ERROR';
}

/** Addresses carry sign-in codes and invitations, so a line has the route's pattern, and of a page its first word. */
function describe(request: FastifyRequest, reply: FastifyReply): object {
  const route = request.routeOptions.url;
  return {
    method: request.method,
    route,
    page: route === '/*' ? /^\/[a-z-]{0,30}/.exec(request.url)?.[0] : undefined,
    status: reply.statusCode,
    code: request.errorCode ?? undefined,
    ms: Math.round(reply.elapsedTime),
  };
}
