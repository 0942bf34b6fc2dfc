import { credit, debit, post } from '#modules/ledger';
import type { Step } from '#platform/context';
import type { PayoutRow } from './tables';

type Account = Parameters<typeof debit>[0];
type Kind = 'payout' | 'payout_sent' | 'payout_return' | 'payout_fee';

const inTransit: Account = { account: 'payouts_in_transit' };
const cash = ({ provider }: PayoutRow): Account => ({ account: 'cash', provider });
const earnings = ({ clock }: Step, { studioId }: PayoutRow): Account => ({
  account: 'studio_earnings',
  studioId,
  availableAt: clock.now(),
});

export function bookStart(step: Step, payout: PayoutRow): Promise<void> {
  return book(step, payout, 'payout', [earnings(step, payout), inTransit]);
}

export function bookDeparture(step: Step, payout: PayoutRow): Promise<void> {
  return book(step, payout, 'payout_sent', [inTransit, cash(payout)]);
}

export function bookFee(step: Step, payout: PayoutRow, feeCents: number): Promise<void> {
  return book(step, payout, 'payout_fee', [{ account: 'provider_fees' }, cash(payout)], feeCents);
}

/** Gives the studio back what has been returned between two states of one payout. */
export function bookReturn(step: Step, before: PayoutRow, now: PayoutRow): Promise<void> {
  const source = now.providerPayoutId ? cash(now) : inTransit;
  const cents = now.returnedCents - before.returnedCents;
  return book(step, now, 'payout_return', [source, earnings(step, now)], cents);
}

async function book(
  step: Step,
  { id, amountCents, returnedCents }: PayoutRow,
  kind: Kind,
  [debited, credited]: [Account, Account],
  cents = amountCents,
): Promise<void> {
  await post(step, {
    // A transfer can be reversed in several parts.
    idempotencyKey: kind === 'payout_return' ? `${kind}:${id}:${returnedCents}` : `${kind}:${id}`,
    kind,
    reference: id,
    entries: [debit(debited, cents), credit(credited, cents)],
  });
}
