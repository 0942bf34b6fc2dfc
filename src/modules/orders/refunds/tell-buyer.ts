import { notify } from '#modules/notifications';
import type { Step } from '#platform/context';
import type { Unaddressed } from './letters';

interface Decision {
  buyerId: string;
  orderId: string;
  key: string;
  /** For news of money that moves. */
  isTransactional?: boolean;
}

export function tellBuyer(
  step: Step,
  { buyerId, orderId, ...decision }: Decision,
  letter: Unaddressed,
): Promise<void> {
  return notify(step, {
    ...decision,
    userIds: [buyerId],
    kind: 'decision',
    title: letter.subject,
    body: letter.paragraphs.join(' '),
    url: `/orders/${orderId}`,
    letter,
  });
}
