import { retractNotices } from '#modules/notifications';
import type { Step } from '#platform/context';
import { noticeKey } from '../news/audiences';

/** Its notices go too, since they quote it. Restoring it sends none. */
export async function setPostHidden(step: Step, id: string, isHidden: boolean): Promise<void> {
  const hiddenAt = isHidden ? step.clock.now() : null;
  await step.tx.updateTable('posts').set({ hiddenAt }).where('id', '=', id).execute();
  if (isHidden) await retractNotices(step, noticeKey('post', id));
}

export async function setPostCommentHidden(step: Step, id: string, isHidden: boolean): Promise<void> {
  const hiddenAt = isHidden ? step.clock.now() : null;
  await step.tx.updateTable('postComments').set({ hiddenAt }).where('id', '=', id).execute();
  if (isHidden) await retractNotices(step, noticeKey('comment', id));
}
