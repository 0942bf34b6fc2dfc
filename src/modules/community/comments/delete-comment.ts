import { recordStaffAction } from '#modules/audit-log';
import { refreshListing } from '#modules/listings';
import { retractNotices } from '#modules/notifications';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context } from '#platform/context';
import { forbidden } from '#platform/errors';
import { lockComment } from './lock-comment';

export function deleteComment(context: Context, actor: Actor, id: string): Promise<void> {
  return inTransaction(context, async (step) => {
    const { productId, userId } = await lockComment(step.tx, id);
    if (userId !== actor.userId && actor.siteRole === 'member') {
      throw forbidden('Only its author or a moderator can delete a comment.');
    }
    await step.tx
      .updateTable('comments')
      .set({ body: '', isFromStudio: false, deletedAt: step.clock.now() })
      .where('id', '=', id)
      .execute();
    await step.tx.deleteFrom('commentLikes').where('commentId', '=', id).execute();
    await retractNotices(step, `comment:${id}`);
    if (userId !== actor.userId) {
      const { nickname } = await step.tx
        .selectFrom('users')
        .select('nickname')
        .where('id', '=', userId)
        .executeTakeFirstOrThrow();
      await recordStaffAction(step, {
        actorId: actor.userId,
        action: 'comment.deleted',
        subject: { id: userId, name: nickname },
      });
    }
    await refreshListing(step, [productId]);
  });
}
