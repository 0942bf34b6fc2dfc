import { readStudioBalance } from '#modules/ledger';
import { connectStripe, refreshStudioAccount, requestPayout } from '#modules/payouts';
import { refreshPlan, subscribe } from '#modules/plans';
import { readSettings } from '#modules/settings';
import type { Context } from '#platform/context';
import type { OpenStudio } from './open-studios';
import { pressInSandbox } from './place-orders';
import { daysAgo } from './timeline';

const PAYOUT_AGES = [62, 31];

/** Gives the studio an account at Stripe and a past, and leaves its latest earnings for whoever tries the demo. */
export async function payStudio(context: Context, { id, owner }: OpenStudio): Promise<void> {
  const { minimumPayoutCents } = await readSettings(context.db);
  const opening = daysAgo(context, Math.max(...PAYOUT_AGES) + 1);
  await pressInSandbox(context, (await connectStripe(opening, owner, id, 'US')).url, 'onboarded');
  await refreshStudioAccount(context, owner, id);
  for (const age of PAYOUT_AGES) {
    const then = daysAgo(context, age);
    const { availableCents } = await readStudioBalance(context.db, id, then.clock.now());
    if (availableCents >= minimumPayoutCents) await requestPayout(then, owner, id);
  }
}

export async function goPremium(context: Context, { id, owner }: OpenStudio): Promise<void> {
  if ((await refreshPlan(context, owner, id)).subscription) return;
  await pressInSandbox(context, (await subscribe(context, owner, id)).url, 'paid');
  await refreshPlan(context, owner, id);
}
