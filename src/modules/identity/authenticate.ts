import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { API_TOKEN_PREFIX, authenticateApiToken } from './api-tokens/authenticate-api-token';
import { findLiveToken } from './sessions/session-tokens';

export async function authenticate(context: Context, token: string): Promise<Actor | null> {
  if (token.startsWith(API_TOKEN_PREFIX)) return authenticateApiToken(context, token);
  const live = await findLiveToken(context, token, ['session', 'access']);
  return live
    ? { userId: live.userId, siteRole: live.siteRole, sessionId: live.sessionId, scopes: null }
    : null;
}
