import type { HeadersArgs } from 'react-router';

/** The `headers` of a page that is the same for everyone: the server and a CDN may keep it for ten seconds. */
export function sharedPageHeaders({ errorHeaders }: HeadersArgs): HeadersInit {
  return errorHeaders ?? { 'cache-control': 'public, max-age=0, s-maxage=10' };
}
