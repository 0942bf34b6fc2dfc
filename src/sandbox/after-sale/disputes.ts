import { after, DAY } from '#platform/clock';
import type { Movement } from '../balance';
import { Refusal } from '../provider-kit';
import { changeSale, unrefundedCents, type Counter, type Dispute, type Sale } from './sale';

const FEE_CENTS = 1500;
const TIME_TO_RESPOND = 10 * DAY;

export async function openDispute<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  asked: { amountCents?: number; feeCents?: number },
): Promise<void> {
  const disputed = await changeSale(counter, saleId, (sale) => {
    if (counter.describe(sale).payment !== 'paid') throw counter.refuse('unpaid');
    if (sale.dispute) throw new Refusal(422, { message: 'This payment has been disputed before.' });
    const amountCents = asked.amountCents ?? unrefundedCents(sale);
    if (amountCents === 0 || amountCents > sale.totalCents)
      throw new Refusal(422, { message: 'A dispute is for some or all of the payment.' });
    const openedAt = counter.context.clock.now().toISOString();
    return {
      ...sale,
      dispute: { status: 'open', amountCents, feeCents: asked.feeCents ?? FEE_CENTS, openedAt },
    };
  });
  await followDispute(counter, disputed);
}

export async function decideDispute<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  verdict: 'won' | 'lost',
): Promise<void> {
  await followDispute(
    counter,
    await changeSale(counter, saleId, (sale) => withVerdict(counter, sale, verdict)),
  );
}

export function withVerdict<Kept extends Sale>(
  { context }: Counter<Kept>,
  sale: Kept,
  status: 'won' | 'lost',
): Kept {
  if (sale.dispute?.status !== 'open')
    throw new Refusal(422, { message: 'This payment has no open dispute.' });
  return { ...sale, dispute: { ...sale.dispute, status, closedAt: context.clock.now().toISOString() } };
}

/** Evidence is taken once, while the dispute is open. */
export async function takeEvidence<Kept extends Sale>(
  counter: Counter<Kept>,
  saleId: string,
  evidence: string,
  refusal: Refusal,
): Promise<Kept> {
  const contested = await changeSale(counter, saleId, (sale) => {
    if (!sale.dispute || !respondBy(sale.dispute)) throw refusal;
    return { ...sale, dispute: { ...sale.dispute, evidence } };
  });
  await followDispute(counter, contested);
  return contested;
}

/** Null once the provider no longer waits for evidence. */
export function respondBy({ status, evidence, openedAt }: Dispute): Date | null {
  return status === 'open' && evidence === undefined ? after(new Date(openedAt), TIME_TO_RESPOND) : null;
}

export async function followDispute<Kept extends Sale>(counter: Counter<Kept>, sale: Kept): Promise<void> {
  if (!sale.dispute) return;
  for (const movement of movementsOf(counter, sale, sale.dispute)) await counter.balance.record(movement);
  await counter.announceDispute(sale, sale.dispute);
}

export function movementsOf<Kept extends Sale>(
  counter: Counter<Kept>,
  sale: Kept,
  { status, amountCents, feeCents, openedAt, closedAt = openedAt }: Dispute,
): (Required<Movement> & { createdAt: string })[] {
  const sourceId = counter.disputeIdOf(sale);
  const out = {
    type: 'dispute',
    sourceId,
    amountCents: -amountCents,
    feeCents,
    createdAt: openedAt,
  } as const;
  if (status !== 'won') return [out];
  const feeBack = counter.returnsDisputeFee ? -feeCents : 0;
  return [out, { type: 'dispute_reversal', sourceId, amountCents, feeCents: feeBack, createdAt: closedAt }];
}
