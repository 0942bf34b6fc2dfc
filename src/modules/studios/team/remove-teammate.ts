import { recordActivity } from '#modules/audit-log';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context, type Step } from '#platform/context';
import { lockStudio, lockStudioWithRight } from '../lock-studio';
import { mailMember } from '../mail-member';
import { requireTeammate, withdrawInvitationsFrom } from './teammates';

export function removeTeammate(
  context: Context,
  actor: Actor,
  studioId: string,
  userId: string,
): Promise<void> {
  return inTransaction(context, async (step) => {
    const studio = await lockStudioWithRight(step, actor, studioId, 'manage');
    const teammate = await requireTeammate(step, studioId, userId);
    await endMembership(step, studioId, userId);
    await recordActivity(step, {
      studioId,
      actorId: actor.userId,
      action: 'teammate.removed',
      subject: teammate,
    });
    await mailMember(step, userId, {
      subject: `You are no longer on the team of ${studio.name}`,
      paragraphs: [`You were removed from ${studio.name}. Your account and your purchases are unchanged.`],
    });
  });
}

export function leaveTeam(context: Context, actor: Actor, studioId: string): Promise<void> {
  return inTransaction(context, async (step) => {
    // Leaving needs no right, so that it is open to a teammate who lacks a required factor.
    await lockStudio(step, studioId);
    const teammate = await requireTeammate(step, studioId, actor.userId);
    await endMembership(step, studioId, actor.userId);
    await recordActivity(step, {
      studioId,
      actorId: actor.userId,
      action: 'teammate.left',
      subject: teammate,
    });
  });
}

async function endMembership(step: Step, studioId: string, userId: string): Promise<void> {
  await step.tx
    .deleteFrom('studioMembers')
    .where('studioId', '=', studioId)
    .where('userId', '=', userId)
    .execute();
  await withdrawInvitationsFrom(step, studioId, userId);
}
