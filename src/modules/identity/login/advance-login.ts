import type { LoginResult } from '#contracts/identity';
import { after, HOUR } from '#platform/clock';
import type { Step } from '#platform/context';
import { brokenRule, forbidden } from '#platform/errors';
import { hashToken, newToken } from '#platform/ids';
import { toIdentity } from '../accounts/describe-member';
import { issueSession } from '../sessions/issue-session';
import type { User } from '../tables';
import { sendEmailCode } from './email-codes';

export const PENDING_LOGIN_LIFETIME = HOUR;

/** Decides what follows a proof of identity. Every way in ends here, so none can skip a step. */
export async function advanceLogin(step: Step, user: User): Promise<LoginResult> {
  if (user.status === 'blocked' || user.status === 'deleted') throw forbidden('This account is closed.');
  const identity = toIdentity(user);
  if (!user.emailVerifiedAt) {
    await sendEmailCode(step, user);
    return { state: 'EMAIL_VERIFICATION_REQUIRED', identity, stateToken: await pauseLogin(step, user) };
  }
  return { state: 'SUCCESS', identity, sessionToken: await issueSession(step, user.id) };
}

async function pauseLogin({ tx, clock }: Step, user: User): Promise<string> {
  const stateToken = newToken('state');
  const expiresAt = after(clock.now(), PENDING_LOGIN_LIFETIME);
  await tx
    .insertInto('pendingLogins')
    .values({ tokenHash: hashToken(stateToken), userId: user.id, expiresAt })
    .execute();
  return stateToken;
}

/** Locks the member behind a state token, so that guesses and resends are counted one at a time. */
export async function resumeLogin({ tx, clock }: Step, stateToken: string): Promise<User> {
  const user = await tx
    .selectFrom('pendingLogins')
    .innerJoin('users', 'users.id', 'pendingLogins.userId')
    .selectAll('users')
    .where('tokenHash', '=', hashToken(stateToken))
    .where('expiresAt', '>', clock.now())
    .where('emailVerifiedAt', 'is', null)
    .forUpdate('users')
    .executeTakeFirst();
  if (!user) {
    throw brokenRule('UNKNOWN_STATE', 'Unknown _state: no verification is waiting. Sign in again.', {
      status: 400,
    });
  }
  return user;
}
