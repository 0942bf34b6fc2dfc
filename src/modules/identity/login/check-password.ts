import { ApiError } from '#contracts/api-error';
import { loginErrorCodes } from '#contracts/sign-in-rules';
import { after, MINUTE } from '#platform/clock';
import { inTransaction, type Context, type Step } from '#platform/context';
import { brokenRule } from '#platform/errors';
import { newId } from '#platform/ids';
import { passwordMatches } from '../accounts/passwords';
import type { User } from '../tables';
import { tooManyTries } from './too-many-tries';

const FAILURE_WINDOW_MINUTES = 15;
const FAILURES_ALLOWED = 20;

/** Runs `proceed` if the password is the member's. A wrong one is counted, and too many close the door. */
export async function checkPassword<Result>(
  context: Context,
  { id, passwordHash }: Pick<User, 'id' | 'passwordHash'>,
  { password }: { password: string },
  proceed: (step: Step, user: User) => Promise<Result>,
): Promise<Result> {
  if (!passwordHash) {
    throw loginRefusal('resetPassword', 'This account has no password yet. Ask for a link to set one.');
  }
  const isRight = await passwordMatches(passwordHash, password);
  const wrongPassword = loginRefusal('invalidPassword', 'That password is wrong.');

  const outcome = await inTransaction(context, async (step) => {
    // The lock counts parallel guesses one by one; the hash tells if the password changed meanwhile.
    const user = await step.tx
      .selectFrom('users')
      .selectAll()
      .where('id', '=', id)
      .where('passwordHash', '=', passwordHash)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!user) return wrongPassword;
    if (step.config.rateLimits) await refuseAfterManyFailures(step, id);
    if (isRight) return proceed(step, user);
    await step.tx
      .insertInto('failedLogins')
      .values({ id: newId('fail'), userId: id, createdAt: step.clock.now() })
      .execute();
    return wrongPassword;
  });
  // Thrown only now, so that the failure's count is committed.
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

async function refuseAfterManyFailures({ tx, clock }: Step, userId: string): Promise<void> {
  const window = FAILURE_WINDOW_MINUTES * MINUTE;
  const failures = await tx
    .selectFrom('failedLogins')
    .select('createdAt')
    .where('userId', '=', userId)
    .where('createdAt', '>', after(clock.now(), -window))
    .orderBy('createdAt', 'desc')
    .execute();
  const oldestCounted = failures[FAILURES_ALLOWED - 1];
  if (!oldestCounted) return;
  const cause = `${FAILURES_ALLOWED} sign-ins failed within ${FAILURE_WINDOW_MINUTES} minutes.`;
  throw tooManyTries(clock, cause, after(oldestCounted.createdAt, window));
}

export function loginRefusal(reason: keyof typeof loginErrorCodes, description: string): ApiError {
  return brokenRule(loginErrorCodes[reason], description, { status: 401 });
}
