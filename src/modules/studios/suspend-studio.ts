import type { ManagedStudio } from '#contracts/studios';
import { recordActivity } from '#modules/audit-log';
import { refreshStudioListings } from '#modules/listings';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context, type Step } from '#platform/context';
import { lockStudio } from './lock-studio';
import { mailMember } from './mail-member';
import { presentManaged } from './present';

export function suspendStudio(
  context: Context,
  moderator: Actor,
  studioId: string,
  reason: string,
): Promise<ManagedStudio> {
  return inTransaction(context, (step) => setSuspension(step, moderator, studioId, reason));
}

export function restoreStudio(context: Context, moderator: Actor, studioId: string): Promise<ManagedStudio> {
  return inTransaction(context, (step) => setSuspension(step, moderator, studioId, null));
}

/** No reason means no suspension. A repeated call changes nothing and mails nobody. */
async function setSuspension(
  step: Step,
  moderator: Actor,
  studioId: string,
  reason: string | null,
): Promise<ManagedStudio> {
  const before = await lockStudio(step, studioId);
  if (before.suspensionReason === reason) return presentManaged(before);

  const studio = await step.tx
    .updateTable('studios')
    .set({
      status: reason === null ? 'active' : 'suspended',
      suspensionReason: reason,
      updatedAt: step.clock.now(),
    })
    .where('id', '=', studioId)
    .returningAll()
    .executeTakeFirstOrThrow();
  const owner = await step.tx
    .selectFrom('studioMembers')
    .select('userId')
    .where('studioId', '=', studioId)
    .where('role', '=', 'owner')
    .executeTakeFirstOrThrow();

  await recordActivity(step, {
    studioId,
    actorId: moderator.userId,
    action: reason === null ? 'studio.restored' : 'studio.suspended',
    subject: studio,
    detail: reason ?? '',
  });
  await mailMember(step, owner.userId, {
    ...wording(studio.name, reason),
    link: { label: 'Open your dashboard', path: `/studio-dashboard/${studioId}` },
  });
  await refreshStudioListings(step, studioId);
  return presentManaged(studio);
}

function wording(name: string, reason: string | null): { subject: string; paragraphs: string[] } {
  if (reason === null) {
    return {
      subject: `${name} is restored`,
      paragraphs: [`The suspension is over: ${name} and its published products are back in the shop.`],
    };
  }
  return {
    subject: `${name} is suspended`,
    paragraphs: [
      `${name} and its products are hidden from the shop. Buyers keep what they own. The moderator wrote:`,
      reason,
    ],
  };
}
