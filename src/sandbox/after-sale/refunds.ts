import { SECOND } from '#platform/clock';
import { followDispute, withVerdict } from './disputes';
import {
  changeSale,
  unrefundedCents,
  type Counter,
  type Refund,
  type RefundObstacle,
  type Sale,
} from './sale';

/** Gives the refund as it then stands. Only one made in the dashboard may settle an open dispute. */
export async function makeRefund<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  asked: Refund,
  via: 'api' | 'dashboard',
): Promise<{ sale: Kept; refund: Refund }> {
  let [isNew, settlesDispute] = [false, false];
  const made = await changeSale(counter, saleId, (stored) => {
    isNew = !stored.refunds.some(({ id }) => id === asked.id);
    if (!isNew) return stored;
    settlesDispute = via === 'dashboard' && stored.dispute?.status === 'open';
    const sale = settlesDispute ? withVerdict(counter, stored, 'won') : stored;
    const obstacle = counter.describe(sale).payment === 'paid' ? obstacleTo(sale, asked) : 'unpaid';
    if (obstacle) throw counter.refuse(obstacle);
    const refund = { ...asked, state: sale.nextRefund ?? 'unfunded' };
    return { ...sale, nextRefund: undefined, refunds: [...sale.refunds, refund] };
  });
  if (settlesDispute) await followDispute(counter, made);
  const sale = await fund(counter, made, asked.id);
  const refund = refundIn(counter, sale, asked.id);
  if (isNew) await counter.announceRefund(sale, refund, true);
  return { sale, refund };
}

/** Tells of a chargeback a second time, as a reversal. Its money has already left with the dispute. */
export async function tellAsReversal<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  amountCents: number,
): Promise<void> {
  const created = Math.ceil(counter.context.clock.now().getTime() / SECOND);
  const refund = { id: counter.newRefundId(), amountCents, isReversal: true, created };
  const sale = await changeSale(counter, saleId, (stored) => {
    if (amountCents > unrefundedCents(stored)) throw counter.refuse('exceeded');
    return { ...stored, refunds: [...stored.refunds, refund] };
  });
  await counter.announceRefund(sale, refund, true);
}

/** Pays the refunds that waited for the balance. Nothing runs by itself here, so reading a sale does it. */
export async function payWaitingRefunds<Kept extends Sale>(
  counter: Counter<Kept>,
  read: Kept,
): Promise<Kept> {
  let sale = read;
  for (const { id } of read.refunds.filter(({ state }) => state === 'unfunded')) {
    sale = await fund(counter, sale, id);
    const refund = refundIn(counter, sale, id);
    if (!refund.state) await counter.announceRefund(sale, refund, false);
  }
  return sale;
}

export async function releaseRefund<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  id: string,
): Promise<void> {
  await payWaitingRefunds(counter, await moveRefund(counter, saleId, id, ['held'], 'unfunded'));
}

/** The buyer's bank sends the money back, or it never leaves. */
export async function failRefund<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  id: string,
): Promise<void> {
  const sale = await moveRefund(counter, saleId, id, [undefined, 'held', 'unfunded'], 'failed');
  const refund = refundIn(counter, sale, id);
  if (await counter.balance.find('refund', id))
    await counter.balance.record({ type: 'refund_failure', sourceId: id, amountCents: refund.amountCents });
  await counter.announceRefund(sale, refund, false);
}

function obstacleTo(sale: Sale, { amountCents }: Refund): RefundObstacle | null {
  if (sale.dispute && sale.dispute.status !== 'won') return 'disputed';
  if (unrefundedCents(sale) === 0) return 'refunded';
  return amountCents > unrefundedCents(sale) ? 'exceeded' : null;
}

async function fund<Kept extends Sale>(counter: Counter<Kept>, sale: Kept, id: string): Promise<Kept> {
  const { state, amountCents } = refundIn(counter, sale, id);
  if (state !== 'unfunded') return sale;
  const isPaid = await counter.balance.spend({ type: 'refund', sourceId: id, amountCents: -amountCents });
  return isPaid ? moveRefund(counter, sale.id, id, ['unfunded'], undefined) : sale;
}

function moveRefund<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  id: string,
  from: Refund['state'][],
  state: Refund['state'],
): Promise<Kept> {
  return changeSale(counter, saleId, (sale) => ({
    ...sale,
    refunds: sale.refunds.map((refund) =>
      refund.id === id && from.includes(refund.state) ? { ...refund, state } : refund,
    ),
  }));
}

function refundIn<Kept extends Sale>(counter: Counter<Kept>, sale: Kept, id: string): Refund {
  const refund = sale.refunds.find((made) => made.id === id);
  if (!refund) throw counter.refuse('missing');
  return refund;
}
