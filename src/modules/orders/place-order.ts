import type { ApiError } from '#contracts/api-error';
import type { CheckoutRequest, LineProblem } from '#contracts/checkout';
import { formatMoney } from '#contracts/money';
import type { PaymentProviderName } from '#contracts/payments';
import { reserveStock, type Offer } from '#modules/catalog';
import { planPayment, type Payment } from '#modules/payments';
import { after, MINUTE } from '#platform/clock';
import type { Step } from '#platform/context';
import { brokenRule, invalidField } from '#platform/errors';
import { newId } from '#platform/ids';
import type { PayableLine, PricedCart } from './price-cart';
import { namesOf, readPricedCart } from './quote-cart';
import type { OrderLineRow, OrderRow } from './tables';

const RESERVATION = 30 * MINUTE;
/** The most that Stripe takes in one payment. */
const LARGEST_TOTAL_CENTS = 99_999_999;

export interface PlacedOrder {
  order: OrderRow;
  lines: OrderLineRow[];
  /** Null if the order is free. */
  payment: Payment | null;
}

/** Prices the cart, freezes it as a pending order, and reserves its limited copies. */
export async function placeOrder(
  step: Step,
  buyerId: string,
  provider: PaymentProviderName,
  request: CheckoutRequest,
): Promise<PlacedOrder> {
  const cart = await readPricedCart(step, step.tx, buyerId, request.items);
  const payable = requirePayable(cart, request.expectedTotalCents);
  const { totalCents } = cart;
  const id = newId('ord');
  const createdAt = step.clock.now();
  const expiresAt = after(createdAt, RESERVATION);

  const payment =
    totalCents > 0 ? await planPayment(step, { provider, reference: id, amountCents: totalCents }) : null;
  const order = await step.tx
    .insertInto('orders')
    .values({ id, buyerId, status: 'pending', totalCents, paymentId: payment?.id, createdAt, expiresAt })
    .returningAll()
    .executeTakeFirstOrThrow();
  await reserveStock(step, {
    orderId: id,
    variantIds: payable.map(({ offer }) => offer.variantId),
    expiresAt,
  });
  const lines = await step.tx
    .insertInto('orderLines')
    .values(
      payable.map((line, position) => ({
        ...namesOf(line.offer),
        id: newId('lin'),
        orderId: id,
        position,
        studioId: line.offer.studioId,
        holderId: buyerId,
        listPriceCents: line.totalCents,
        totalCents: line.totalCents,
        commissionBasisPoints: line.commissionBasisPoints,
        commissionCents: line.commissionCents,
      })),
    )
    .returningAll()
    .execute();
  return { order, lines, payment };
}

/** A buyer pays for exactly what they asked for, or is told why not: no line is dropped silently. */
function requirePayable(
  { lines, totalCents }: PricedCart<Offer>,
  expectedTotalCents?: number,
): PayableLine<Offer>[] {
  const payable = lines.map((line, index) => {
    if (line.problem) throw refusalOf(line.problem, line.offer, index);
    return line;
  });
  if (totalCents > LARGEST_TOTAL_CENTS) {
    throw invalidField('items', `One payment covers at most ${formatMoney(LARGEST_TOTAL_CENTS)}.`);
  }
  if (expectedTotalCents !== undefined && expectedTotalCents !== totalCents) {
    const message = `A price has changed: the total is now ${formatMoney(totalCents)}.`;
    throw brokenRule('PRICE_CHANGED', message, { data: { totalCents } });
  }
  return payable;
}

function refusalOf(problem: LineProblem, offer: Offer | null, index: number): ApiError {
  const field = `items.${index}.id`;
  if (!offer) return invalidField(field, 'This product, or this edition of it, is not on sale.');
  const data = { productId: offer.productId, variantId: offer.variantId };
  if (problem === 'owned') return brokenRule('ALREADY_OWNED', `You already own ${offer.name}.`, { data });
  if (problem === 'sold-out') return brokenRule('SOLD_OUT', `${offer.name} is sold out.`, { data });
  if (problem === 'own-studio')
    return brokenRule('OWN_STUDIO', `${offer.name} is sold by your own studio.`, { data });
  return invalidField(field, `${offer.name} is in the cart twice, and a licence is bought once.`);
}
