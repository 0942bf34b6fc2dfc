import { refreshListing } from '#modules/listings';
import { retractNotices } from '#modules/notifications';
import type { Step } from '#platform/context';

export async function setCommentHidden(step: Step, id: string, isHidden: boolean): Promise<void> {
  const comment = await step.tx
    .updateTable('comments')
    .set({ isHidden, deletedAt: isHidden ? step.clock.now() : null })
    .where('id', '=', id)
    .where((row) => (isHidden ? row('deletedAt', 'is', null) : row('isHidden', '=', true)))
    .returning('productId')
    .executeTakeFirst();
  if (isHidden) await retractNotices(step, `comment:${id}`);
  if (comment) await refreshListing(step, [comment.productId]);
}

export async function setReviewHidden(step: Step, id: string, isHidden: boolean): Promise<void> {
  const review = await step.tx
    .updateTable('reviews')
    .set({ isHidden })
    .where('id', '=', id)
    .returning('productId')
    .executeTakeFirst();
  if (review) await refreshListing(step, [review.productId]);
}

export async function setReplyHidden(step: Step, reviewId: string, isReplyHidden: boolean): Promise<void> {
  await step.tx.updateTable('reviews').set({ isReplyHidden }).where('id', '=', reviewId).execute();
  if (isReplyHidden) await retractNotices(step, `review-reply:${reviewId}`);
}
