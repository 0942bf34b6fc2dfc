import type { RedirectRequest, RedirectSession } from '#contracts/oauth';
import type { Context } from '#platform/context';
import { signInRequired } from '#platform/errors';
import { findLiveToken, issueToken } from '../sessions/session-tokens';
import { AUTHORIZE_PATH } from './authorize';
import { requireKnownClient } from './clients';

/** The whole request travels in the address, so a visitor who opens the popup costs no row. */
export async function createRedirectSession(
  context: Context,
  { authRequest: { sessionToken, ...authRequest }, prompt }: RedirectRequest,
): Promise<RedirectSession> {
  requireKnownClient(context.config, authRequest, 'auth.authRequest.');
  const query = new URLSearchParams(authRequest);
  if (prompt) query.set('prompt', prompt);
  if (sessionToken) query.set('ticket', await issueTicket(context, sessionToken));
  const endpoint = context.config.publicUrl + AUTHORIZE_PATH;
  return { fullUrl: `${endpoint}?${query}`, urlDetails: { endpoint }, sessionToken };
}

async function issueTicket(context: Context, sessionToken: string): Promise<string> {
  const session = await findLiveToken(context, sessionToken, ['session']);
  if (!session) throw signInRequired('The session token is unknown or has expired.');
  return issueToken(context.db, context.clock.now(), { kind: 'ticket', sessionId: session.sessionId });
}
