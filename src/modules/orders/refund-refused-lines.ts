import type { Step } from '#platform/context';
import { alignOrder } from './refunds/align-order';
import { issueRefund } from './refunds/issue-refund';
import type { OrderLineRow, OrderRow } from './tables';

/** Gives back the money of the lines that could not be granted. */
export async function refundRefusedLines(step: Step, order: OrderRow, lines: OrderLineRow[]): Promise<void> {
  const refused = lines.filter(({ refusal, totalCents }) => refusal && totalCents > 0);
  if (refused.length === 0) return;
  await issueRefund(step, order, { origin: 'undelivered', lines: refused });
  await alignOrder(step, order.id);
}
