import { requestRefund } from '#modules/payments';
import type { Step } from '#platform/context';
import type { OrderLineRow, OrderRow } from './tables';

/** Asks for the money of the lines that could not be granted. `bookRefund` follows when it has gone back. */
export async function refundRefusedLines(
  step: Step,
  { paymentId }: OrderRow,
  lines: OrderLineRow[],
): Promise<void> {
  const refused = lines.filter(({ refusal, totalCents }) => refusal && totalCents > 0);
  if (!paymentId || refused.length === 0) return;
  const refundId = await requestRefund(
    step,
    paymentId,
    refused.reduce((sum, line) => sum + line.totalCents, 0),
  );
  await step.tx
    .insertInto('orderRefundLines')
    .values(refused.map(({ id, totalCents }) => ({ refundId, orderLineId: id, amountCents: totalCents })))
    .execute();
}
