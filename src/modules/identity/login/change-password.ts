import { queueMail } from '#modules/notifications';
import { readShopName } from '#modules/settings';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context, type Step } from '#platform/context';
import { hashPassword } from '../accounts/passwords';
import { endSignIns } from '../sessions/end-sign-ins';
import { requireFreshSignIn } from '../sessions/fresh-sign-in';
import type { User } from '../tables';

export async function changePassword(context: Context, actor: Actor, newPassword: string): Promise<void> {
  await requireFreshSignIn(context, actor);
  const passwordHash = await hashPassword(newPassword);
  await inTransaction(context, (step) => replacePassword(step, actor.userId, passwordHash, actor.sessionId));
}

/** Ends every sign-in but the one to keep, and tells the member in case it was not they who did it. */
export async function replacePassword(
  step: Step,
  userId: string,
  passwordHash: string,
  keep: string | null,
): Promise<User> {
  const user = await step.tx
    .updateTable('users')
    .set({ passwordHash, updatedAt: step.clock.now() })
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
  await endSignIns(step, userId, { keep });
  await step.tx.deleteFrom('failedLogins').where('userId', '=', userId).execute();
  await queueMail(step, {
    to: user.email,
    subject: `Your ${await readShopName(step.tx)} password was changed`,
    paragraphs: ['Your other devices were signed out. If this was not you, reset your password now.'],
    action: { label: 'Reset your password', url: `${step.config.publicUrl}/forgot-password` },
  });
  return user;
}
