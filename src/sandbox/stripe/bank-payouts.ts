import type Stripe from 'stripe';
import type { Context } from '#platform/context';
import { newId } from '#platform/ids';
import { records, type Records } from '../store';
import type { StripeDesk } from './desk';
import { listObject } from './objects';
import { formOf } from './parameters';
import { unixTime } from './sessions';
import { transactionObject } from './transactions';

const ALL = Number.MAX_SAFE_INTEGER;

export interface ConnectedAccount {
  id: string;
  name: string;
  isActive: boolean;
  isBankOpen: boolean;
  returnPath: string;
}

export interface Transfer {
  id: string;
  account: string;
  amountCents: number;
  reversedCents: number;
  group: string | null;
  created: number;
}

interface BankPayout {
  id: string;
  account: string;
  amountCents: number;
  created: number;
  failedAt: string | null;
}

export function accountsOf({ db }: Context): Records<ConnectedAccount> {
  return records(db, 'stripe-account');
}

export function transfersOf({ db }: Context): Records<Transfer> {
  return records(db, 'stripe-transfer');
}

function bankPayoutsOf({ db }: Context): Records<BankPayout> {
  return records(db, 'stripe-bank-payout');
}

/** What a connected account has been sent and its bank has not kept. */
export async function heldCents(context: Context, account: string): Promise<number> {
  const transfers = await transfersOf(context).find({ account }, ALL);
  const kept = await bankPayoutsOf(context).find({ account, failedAt: null }, ALL);
  const sentCents = transfers.reduce((sum, each) => sum + each.amountCents - each.reversedCents, 0);
  return kept.reduce((left, { amountCents }) => left - amountCents, sentCents);
}

/** Stripe's automatic payout, without the days that it takes. */
export async function payToBank(
  { context, announce }: StripeDesk,
  { id: account, isBankOpen }: ConnectedAccount,
): Promise<void> {
  const amountCents = await heldCents(context, account);
  if (!isBankOpen || amountCents <= 0) return;
  const payout = { id: newId('po'), account, amountCents, created: unixTime(context), failedAt: null };
  await bankPayoutsOf(context).put(payout.id, payout);
  await announce('payout.paid', payoutObject(payout), { account, checkoutId: account });
}

export async function returnFromBank({ context, announce }: StripeDesk, account: string): Promise<void> {
  const [latest] = await bankPayoutsOf(context).find({ account, failedAt: null }, 1);
  if (!latest) return;
  const payout = { ...latest, failedAt: context.clock.now().toISOString() };
  await bankPayoutsOf(context).put(payout.id, payout);
  await announce('payout.failed', payoutObject(payout), { account, checkoutId: account });
}

export function registerBankPayouts({ api, context }: StripeDesk): void {
  api.get('/v1/payouts', async (request) => {
    const account = String(request.headers['stripe-account']);
    const since = Number(formOf(request).get('created[gte]'));
    const payouts = await bankPayoutsOf(context).find({ account }, ALL);
    return listObject('/v1/payouts', payouts.filter(({ created }) => created >= since).map(payoutObject));
  });
}

function payoutObject({ id, amountCents, created, failedAt }: BankPayout): Partial<Stripe.Payout> {
  const back = { type: 'payout_return', sourceId: id, amountCents, feeCents: 0 } as const;
  return {
    id,
    object: 'payout',
    livemode: false,
    automatic: true,
    amount: amountCents,
    currency: 'usd',
    created,
    status: failedAt ? 'failed' : 'paid',
    failure_code: failedAt && 'account_closed',
    failure_message: failedAt && 'The bank account has been closed.',
    failure_balance_transaction: failedAt
      ? { ...transactionObject({ ...back, createdAt: failedAt }), type: 'payout_failure' }
      : null,
  };
}
