import type { LineRefusal } from '#contracts/orders';
import type { PaymentProviderName } from '#contracts/payments';
import { commitStock, releaseStock } from '#modules/catalog';
import { grantEntitlements, ownedBy } from '#modules/library';
import { queueMail } from '#modules/notifications';
import type { Step } from '#platform/context';
import type { Database } from '#platform/database/types';
import { bookSale } from './book-sale';
import { orderPaid } from './events';
import { receiptLetter } from './letters';
import { moveOrder, readBuyerEmail, readLines } from './order-rows';
import { refundRefusedLines } from './refund-refused-lines';
import type { OrderLineRow, OrderRow } from './tables';

/** Changes order, stock, entitlements and books together. The caller holds the buyer's lock. */
export async function fulfilOrder(
  step: Step,
  unpaid: OrderRow,
  provider: PaymentProviderName | null,
): Promise<void> {
  const order = await moveOrder(step, unpaid, 'paid');
  await decideLines(step, order);
  const lines = await readLines(step.tx, order.id);
  const sold = lines.filter(({ soldAt }) => soldAt);

  await grantEntitlements(
    step,
    sold.map(({ id, productId, variantId }) => ({
      userId: order.buyerId,
      productId,
      variantId,
      orderId: order.id,
      orderLineId: id,
    })),
  );
  if (provider) await bookSale(step, order, lines, provider);
  await refundRefusedLines(step, order, lines);

  const to = await readBuyerEmail(step.tx, order.buyerId);
  await queueMail(step, { to, ...receiptLetter(step.config.publicUrl, order, lines, provider) });
  if (sold.length > 0) await step.jobs.publish(step, orderPaid, { orderId: order.id });
}

export async function findLackingLines(
  db: Database,
  buyerId: string,
  lines: OrderLineRow[],
): Promise<OrderLineRow[]> {
  const owned = await ownedBy(
    db,
    buyerId,
    lines.map(({ productId }) => productId),
  );
  return lines.filter((line) => !owned.some(({ variantId }) => variantId === line.variantId));
}

/** Since the checkout began, another order may have bought a line, or another buyer its last copy. */
async function decideLines(step: Step, { id: orderId, buyerId, paidAt }: OrderRow): Promise<void> {
  const lines = await readLines(step.tx, orderId);
  const lacking = (await findLackingLines(step.tx, buyerId, lines)).map(({ variantId }) => variantId);
  const soldOut = await commitStock(step, { orderId, variantIds: lacking });
  await releaseStock(step, orderId);

  const refusalOf = ({ variantId }: OrderLineRow): LineRefusal | null => {
    if (!lacking.includes(variantId)) return 'owned';
    return soldOut.includes(variantId) ? 'sold-out' : null;
  };
  for (const refusal of new Set(lines.map(refusalOf))) {
    const ids = lines.filter((line) => refusalOf(line) === refusal).map(({ id }) => id);
    await step.tx
      .updateTable('orderLines')
      .set(refusal ? { refusal } : { soldAt: paidAt })
      .where('id', 'in', ids)
      .execute();
  }
}
