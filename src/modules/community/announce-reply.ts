import { notify } from '#modules/notifications';
import type { Step } from '#platform/context';

interface Reply {
  /** The one who is answered. */
  userId: string;
  productId: string;
  key: string;
  title: string;
  body: string;
  quotedId?: string;
}

export function announceReply(step: Step, { userId, productId, ...words }: Reply): Promise<void> {
  return notify(step, {
    ...words,
    userIds: [userId],
    kind: 'reply',
    url: `/products/${productId}?tab=interactions`,
  });
}
