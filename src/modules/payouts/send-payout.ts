import { payoutsAt, type PayoutAnswer } from '#modules/payments';
import { after, MINUTE } from '#platform/clock';
import { inTransaction, type Context, type Step } from '#platform/context';
import { markRefused } from './accounts/find-account';
import { bookDeparture, bookReturn } from './bookings';
import { changePayout } from './change-payout';
import { mailAboutPayout } from './letters';
import { readStanding } from './standing';
import type { PayoutRow } from './tables';
import { askForTopUp } from './top-up';

/** Longer than the provider's calls can take. Only a crash lets it run out. */
const CLAIM_FOR = 5 * MINUTE;

export async function sendPayout(context: Context, unsent: PayoutRow): Promise<void> {
  const payout = await inTransaction(context, (step) => claim(step, unsent));
  if (!payout?.inDoubtSince) return;
  const inDoubtFor = context.clock.now().getTime() - payout.inDoubtSince.getTime();
  try {
    const answer = await (await payoutsAt(context.config, payout.provider)).send({ ...payout, inDoubtFor });
    await inTransaction(context, (step) => recordAnswer(step, payout, answer));
  } catch (error) {
    await inTransaction(context, (step) => changePayout(step, payout, { claimedUntil: null }));
    throw error;
  }
}

async function claim(step: Step, payout: PayoutRow): Promise<PayoutRow | undefined> {
  const now = step.clock.now();
  if (payout.claimedUntil && payout.claimedUntil > now) return undefined;
  if (payout.status === 'waiting' && (await isOutdated(step, payout))) {
    await giveBack(step, payout, { status: 'cancelled' });
    return undefined;
  }
  return changePayout(step, payout, {
    status: 'sending',
    claimedUntil: after(now, CLAIM_FOR),
    inDoubtSince: payout.inDoubtSince ?? now,
  });
}

/** While a payout waits, the studio may name another account, be suspended, or come to owe some of it back. */
async function isOutdated(step: Step, { studioId, destination }: PayoutRow): Promise<boolean> {
  const { block, account, availableCents } = await readStanding(step.tx, step, studioId);
  return block !== null || account?.destination !== destination || availableCents < 0;
}

async function recordAnswer(step: Step, payout: PayoutRow, answer: PayoutAnswer): Promise<void> {
  const answered = { claimedUntil: null, inDoubtSince: null };
  if (answer.outcome === 'accepted') {
    const { providerPayoutId } = answer;
    const sent = await changePayout(step, payout, { ...answered, status: 'sent', providerPayoutId });
    if (!sent) return;
    await bookDeparture(step, sent);
    await mailAboutPayout(step, sent);
  } else if (answer.outcome === 'unfunded') {
    const refusals = payout.refusals + 1;
    const waiting = await changePayout(step, payout, { ...answered, status: 'waiting', refusals });
    if (!waiting || refusals > 1) return;
    await mailAboutPayout(step, waiting);
    await askForTopUp(step, waiting);
  } else if (await giveBack(step, payout, { ...answered, status: 'failed', failure: answer.failure })) {
    await markRefused(step, payout);
  }
}

async function giveBack(step: Step, payout: PayoutRow, changes: Partial<PayoutRow>): Promise<boolean> {
  const ended = await changePayout(step, payout, { ...changes, returnedCents: payout.amountCents });
  if (!ended) return false;
  await bookReturn(step, payout, ended);
  await mailAboutPayout(step, ended);
  return true;
}
