import type { ApiError } from '#contracts/api-error';
import type { LoginResult } from '#contracts/identity';
import { loginErrorCodes } from '#contracts/sign-in-rules';
import { after, MINUTE } from '#platform/clock';
import { inTransaction, type Context, type Step } from '#platform/context';
import { brokenRule } from '#platform/errors';
import { newId } from '#platform/ids';
import { passwordMatches } from '../accounts/passwords';
import { advanceLogin } from './advance-login';
import { tooManyTries } from './too-many-tries';

const FAILURE_WINDOW_MINUTES = 15;
const FAILURES_ALLOWED = 20;

export async function logIn(
  context: Context,
  { email, password }: { email: string; password: string },
): Promise<LoginResult> {
  const known = await context.db
    .selectFrom('users')
    .select(['id', 'passwordHash'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (!known) throw refusal('invalidEmail', 'No account has this email address.');
  const { id, passwordHash } = known;
  if (!passwordHash) throw refusal('resetPassword', 'Set a password first, with the link you were given.');
  const isRight = await passwordMatches(passwordHash, password);

  const result = await inTransaction(context, async (step) => {
    // The lock counts parallel guesses one by one; the hash tells if the password changed meanwhile.
    const user = await step.tx
      .selectFrom('users')
      .selectAll()
      .where('id', '=', id)
      .where('passwordHash', '=', passwordHash)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!user) return null;
    if (step.config.rateLimits) await refuseAfterManyFailures(step, id);
    if (isRight) return advanceLogin(step, user);
    await step.tx
      .insertInto('failedLogins')
      .values({ id: newId('fail'), userId: id, createdAt: step.clock.now() })
      .execute();
    return null;
  });
  if (!result) throw refusal('invalidPassword', 'That password is wrong.');
  return result;
}

async function refuseAfterManyFailures({ tx, clock }: Step, userId: string): Promise<void> {
  const window = FAILURE_WINDOW_MINUTES * MINUTE;
  const oldestCounted = await tx
    .selectFrom('failedLogins')
    .select('createdAt')
    .where('userId', '=', userId)
    .where('createdAt', '>', after(clock.now(), -window))
    .orderBy('createdAt', 'desc')
    .offset(FAILURES_ALLOWED - 1)
    .limit(1)
    .executeTakeFirst();
  if (!oldestCounted) return;
  const cause = `${FAILURES_ALLOWED} sign-ins failed within ${FAILURE_WINDOW_MINUTES} minutes.`;
  throw tooManyTries(clock, cause, after(oldestCounted.createdAt, window));
}

function refusal(reason: keyof typeof loginErrorCodes, description: string): ApiError {
  return brokenRule(loginErrorCodes[reason], description, { status: 401 });
}
