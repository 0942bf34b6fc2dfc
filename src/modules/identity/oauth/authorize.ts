import type { AuthorizeQuery, AuthRequest } from '#contracts/oauth';
import { after, MINUTE } from '#platform/clock';
import type { Context } from '#platform/context';
import { hashToken, newId, newToken } from '#platform/ids';
import { findLiveToken, spendToken } from '../sessions/session-tokens';
import { requireKnownClient } from './clients';

export const AUTHORIZE_PATH = '/oauth2/authorize';
const CODE_LIFETIME = 2 * MINUTE;

/** Gives the address to go to next: back to the client, or the sign-in page, which then returns here. */
export async function authorize(
  context: Context,
  { prompt, ticket, ...request }: AuthorizeQuery,
  sessionCookie: string | undefined,
): Promise<string> {
  requireKnownClient(context.config, request);
  // A ticket stands for a password just typed, so it satisfies `login` too.
  const sessionId = await findSession(context, ticket, prompt === 'login' ? undefined : sessionCookie);
  if (sessionId) return returnAddress(request, { code: await issueCode(context, sessionId, request) });
  if (prompt === 'none') return returnAddress(request, { error: 'login_required' });
  const next = `${AUTHORIZE_PATH}?${new URLSearchParams(request)}`;
  return `/sign-in?${new URLSearchParams({ next, ...(prompt && { prompt }) })}`;
}

async function findSession(
  context: Context,
  ticket?: string,
  sessionCookie?: string,
): Promise<string | undefined> {
  if (ticket) {
    const live = await findLiveToken(context, ticket, ['ticket']);
    if (live && (await spendToken(context, ticket))) return live.sessionId;
  }
  return sessionCookie && (await findLiveToken(context, sessionCookie, ['session']))?.sessionId;
}

async function issueCode({ db, clock }: Context, sessionId: string, request: AuthRequest): Promise<string> {
  const code = newToken('code');
  await db
    .insertInto('oauthGrants')
    .values({
      id: newId('grt'),
      sessionId,
      clientId: request.clientId,
      redirectUri: request.redirectUri,
      codeChallenge: request.codeChallenge,
      codeHash: hashToken(code),
      codeExpiresAt: after(clock.now(), CODE_LIFETIME),
    })
    .execute();
  return code;
}

function returnAddress(
  { redirectUri, responseMode, state }: AuthRequest,
  answer: Record<string, string>,
): string {
  return `${redirectUri}${responseMode === 'query' ? '?' : '#'}${new URLSearchParams({ ...answer, state })}`;
}
