import type { PaymentProviderName } from '#contracts/payments';
import { credit, debit, post, type Entry } from '#modules/ledger';
import { readSettings } from '#modules/settings';
import { after, DAY } from '#platform/clock';
import type { Step } from '#platform/context';
import type { OrderLineRow, OrderRow } from './tables';

export async function bookSale(
  step: Step,
  order: OrderRow,
  lines: OrderLineRow[],
  provider: PaymentProviderName,
): Promise<void> {
  const { earningsHoldDays } = await readSettings(step.tx);
  const availableAt = after(step.clock.now(), earningsHoldDays * DAY);
  await post(step, {
    idempotencyKey: `sale:${order.id}`,
    kind: 'sale',
    reference: order.id,
    entries: [
      debit({ account: 'cash', provider }, order.totalCents),
      ...lines.flatMap((line) => sharesOf(line, availableAt)),
    ],
  });
}

function sharesOf(
  { id, studioId, totalCents, commissionCents, refusal }: OrderLineRow,
  availableAt: Date,
): Entry[] {
  if (refusal) return [credit({ account: 'refunds_due' }, totalCents, id)];
  return [
    credit({ account: 'studio_earnings', studioId, availableAt }, totalCents - commissionCents, id),
    credit({ account: 'commission' }, commissionCents, id),
  ];
}
