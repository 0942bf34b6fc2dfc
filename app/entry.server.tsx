import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { prerenderToNodeStream } from 'react-dom/static';
import { ServerRouter, type EntryContext } from 'react-router';

/** Renders the whole page before sending it: it then reads without JavaScript, and its scripts can be hashed. */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  routerContext: EntryContext,
): Promise<Response> {
  const { prelude } = await prerenderToNodeStream(
    <ServerRouter context={routerContext} url={request.url} />,
    {
      // React would otherwise move large finished sections out of line, for a script to put back.
      progressiveChunkSize: Number.POSITIVE_INFINITY,
    },
  );
  // The page reads without its scripts, so they must not compete with its styles and first picture.
  const html = (await text(prelude)).replaceAll('<link rel="modulepreload"', '$& fetchpriority="low"');
  headers.set('Content-Type', 'text/html; charset=utf-8');
  // Vite's development client injects scripts and opens a socket of its own.
  if (import.meta.env.PROD) headers.set('Content-Security-Policy', contentSecurityPolicy(html));
  return new Response(html, { status, headers });
}

function contentSecurityPolicy(html: string): string {
  const inlineScripts = html.matchAll(
    /<script(?![^>]*\b(?:src=|type="application\/ld))[^>]*>(.*?)<\/script>/gs,
  );
  const hashes = Array.from(
    inlineScripts,
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join('; ');
}
