import type { AuthRequest } from '#contracts/oauth';
import { WEB_CLIENT_ID } from '#contracts/sign-in-rules';
import type { Config } from '#platform/config';
import { invalidField } from '#platform/errors';

interface OAuthClient {
  id: string;
  grants: string[];
  redirectUris: string[];
}

const loopbackHosts = ['localhost', '127.0.0.1', '[::1]'];

export function findClient(config: Config, clientId: string): OAuthClient | null {
  if (clientId !== WEB_CLIENT_ID) return null;
  const origins = [...namesOf(config.publicUrl), ...config.messageOrigins];
  return {
    id: WEB_CLIENT_ID,
    grants: ['authorization_code', 'refresh_token'],
    redirectUris: origins.map((origin) => `${origin}/authenticate`),
  };
}

/** A shop on loopback is reached under any of loopback's names. */
function namesOf(origin: string): string[] {
  const { hostname } = new URL(origin);
  return loopbackHosts.includes(hostname)
    ? loopbackHosts.map((host) => origin.replace(hostname, host))
    : [origin];
}

export function requireKnownClient(
  config: Config,
  { clientId, redirectUri }: AuthRequest,
  fieldPrefix = '',
): void {
  const client = findClient(config, clientId);
  if (!client) throw invalidField(`${fieldPrefix}clientId`, 'No client has this id.');
  if (!client.redirectUris.includes(redirectUri)) {
    throw invalidField(`${fieldPrefix}redirectUri`, 'This address is not registered for the client.');
  }
}
