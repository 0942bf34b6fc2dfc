import type { LoginResult } from '#contracts/identity';
import { after, DAY } from '#platform/clock';
import { inTransaction, type Context, type Step } from '#platform/context';
import { invalidField } from '#platform/errors';
import { hashToken, newToken } from '#platform/ids';
import { hashPassword } from '../accounts/passwords';
import type { Device } from '../sessions/device';
import { advanceLogin } from './advance-login';
import { replacePassword } from './change-password';

/** The link replaces any earlier one. Its token is in the hash, which reaches no server's log. */
export async function issueRecoveryLink(
  { tx, clock, config }: Step,
  userId: string,
  query: { next?: string; purpose?: 'activation' } = {},
): Promise<string> {
  const token = newToken('recovery');
  const stored = { tokenHash: hashToken(token), expiresAt: after(clock.now(), DAY) };
  await tx
    .insertInto('recoveryTokens')
    .values({ userId, ...stored })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(stored))
    .execute();
  const link = new URL(`${config.publicUrl}/recover#token=${token}`);
  link.search = new URLSearchParams(query).toString();
  return link.href;
}

export async function recover(
  context: Context,
  { recoveryToken, password }: { recoveryToken: string; password: string },
  device: Device,
): Promise<LoginResult> {
  const passwordHash = await hashPassword(password);
  return inTransaction(context, async (step) => {
    const now = step.clock.now();
    const spent = await step.tx
      .deleteFrom('recoveryTokens')
      .where('tokenHash', '=', hashToken(recoveryToken))
      .where('expiresAt', '>', now)
      .returning('userId')
      .executeTakeFirst();
    if (!spent) throw invalidField('recoveryToken', 'This link has expired or was used already.');
    // The link reached the member's mailbox, which verifies the address as well as a code does.
    await step.tx
      .updateTable('users')
      .set({ emailVerifiedAt: now })
      .where('id', '=', spent.userId)
      .where('emailVerifiedAt', 'is', null)
      .execute();
    const user = await replacePassword(step, spent.userId, passwordHash, null);
    return advanceLogin(step, user, { device, isByMailbox: true });
  });
}
