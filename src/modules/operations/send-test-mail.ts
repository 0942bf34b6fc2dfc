import type { Outcome } from '#contracts/operations';
import { renderLetter } from '#modules/notifications';
import { readShopName } from '#modules/settings';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { newId } from '#platform/ids';
import { outcomeOf } from './check-service';

/** Sent at once rather than by a job, so that the admin reads the mail server's refusal. */
export async function sendTestMail(
  { config, db, mailer }: Context,
  admin: Actor,
): Promise<Outcome & { to: string }> {
  const { email: to } = await db
    .selectFrom('users')
    .select('email')
    .where('id', '=', admin.userId)
    .executeTakeFirstOrThrow();
  const mail = renderLetter({
    to,
    subject: `A test from ${await readShopName(db)}`,
    paragraphs: ['Mail works. If this landed among spam, check the SPF and DKIM records of its sender.'],
    action: { label: 'Back to the checklist', url: `${config.publicUrl}/admin/setup` },
  });
  return { to, ...(await outcomeOf(mailer.send(mail, newId('mail')))) };
}
