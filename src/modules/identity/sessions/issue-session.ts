import { after } from '#platform/clock';
import type { Step } from '#platform/context';
import { newId } from '#platform/ids';
import { issueToken, tokenLifetimes } from './session-tokens';

/** The only place where a session begins. Gives its session token. */
export async function issueSession({ tx, clock }: Step, userId: string): Promise<string> {
  const now = clock.now();
  const sessionId = newId('sgn');
  await tx
    .insertInto('sessions')
    .values({ id: sessionId, userId, createdAt: now, expiresAt: after(now, tokenLifetimes.session) })
    .execute();
  return issueToken(tx, now, { kind: 'session', sessionId });
}
