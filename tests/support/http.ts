import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { ApiError } from '#contracts/api-error';
import { createClient } from '#contracts/client';

/** Any running shop: one in this process, a child process or the browser tests' demo. */
export interface ShopAddress {
  url: string;
}

export function send(
  shop: ShopAddress,
  path: string,
  { token, ...init }: RequestInit & { token?: string } = {},
) {
  const headers = new Headers(init.headers);
  if (token) headers.set('authorization', `Bearer ${token}`);
  return fetch(new URL(path, shop.url), { redirect: 'manual', ...init, headers });
}

export function apiFor(shop: ShopAddress, token?: string) {
  return createClient((path, init) => send(shop, path, { ...init, token }));
}

/** The error with which a call is refused. Fails if the call succeeds. */
export async function refusal(call: Promise<unknown>) {
  const outcome = await call.then(
    (reply) => new Error(`Expected a refusal, but got ${JSON.stringify(reply)}`),
    (error: unknown) => error,
  );
  if (outcome instanceof ApiError) return outcome;
  throw outcome;
}

/** Newest first. Queued jobs run before it answers. */
export async function mailTo(shop: ShopAddress, address: string) {
  const path = `/sandbox/mail?to=${encodeURIComponent(address)}`;
  const response = await send(shop, path, { headers: { accept: 'application/json' } });
  return (await response.json()) as { subject: string; text: string; html: string }[];
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
