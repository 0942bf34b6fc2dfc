import { z } from 'zod';
import type { EndpointGroup } from './endpoint';
import { emailSchema } from './identity';
import { pageOf, pagingQuery } from './paging';
import { paymentProviderSchema } from './payments';

const accountSchema = z.object({
  provider: paymentProviderSchema,
  /** Stripe's account id, or the PayPal address. Only the owner sees an address whole. */
  destination: z.string().nullable(),
  /** `restricted`: Stripe wants more details. `refused`: a payout to it failed or came back. */
  status: z.enum(['onboarding', 'active', 'restricted', 'refused']),
});
export type PayoutAccount = z.output<typeof accountSchema>;
export type PayoutAccountStatus = PayoutAccount['status'];

const payoutStatusSchema = z.enum([
  'sending',
  // The shop's balance at the provider cannot fund it yet.
  'waiting',
  'sent',
  // No PayPal account has the address yet.
  'unclaimed',
  'paid',
  // The bank sent it back to the studio's own Stripe balance, from which Stripe pays it again.
  'bank_failed',
  // These three put the money back among the studio's earnings.
  'failed',
  'returned',
  'cancelled',
]);
export type PayoutStatus = z.output<typeof payoutStatusSchema>;

const payoutSchema = z.object({
  id: z.string(),
  provider: paymentProviderSchema,
  amountCents: z.number(),
  returnedCents: z.number(),
  status: payoutStatusSchema,
  /** The provider's reason. */
  failure: z.string().nullable(),
  isScheduled: z.boolean(),
  createdAt: z.string(),
});
export type Payout = z.output<typeof payoutSchema>;

export const payoutObstacles = {
  STUDIO_SUSPENDED: 'Payouts are paused while the studio is suspended.',
  NO_PAYOUT_ACCOUNT: 'The studio’s owner has yet to choose where payouts go.',
  PAYOUT_ACCOUNT_NOT_READY: 'The payout account needs the owner’s attention.',
  PAYOUT_UNDER_WAY: 'An earlier payout has yet to leave.',
  NEGATIVE_BALANCE: 'Refunds or disputes have taken the balance below zero. Later sales make up for it.',
  BELOW_MINIMUM: 'The available balance is under the minimum payout.',
} as const;
export type PayoutObstacle = keyof typeof payoutObstacles;

const overviewSchema = z.object({
  account: accountSchema.nullable(),
  pendingCents: z.number(),
  availableCents: z.number(),
  /** Taken from the balance, and not yet with the studio's bank or PayPal account. */
  notReceivedCents: z.number(),
  receivedCents: z.number(),
  /** Why nothing can be paid out right now. */
  obstacle: z.enum(Object.keys(payoutObstacles) as PayoutObstacle[]).nullable(),
  /** What the schedule will pay if nothing more is sold or refunded. */
  nextPayout: z.object({ at: z.string(), amountCents: z.number() }).nullable(),
});
export type PayoutOverview = z.output<typeof overviewSchema>;

export const payoutEndpoints = {
  'GET /api/studios/{id}/payout-overview': {
    summary: "A studio's payout account and next payout",
    access: { studio: 'figures' },
    scope: 'sales:read',
    reply: overviewSchema,
  },
  'GET /api/studios/{id}/payouts': {
    summary: "A studio's payouts, latest first",
    access: { studio: 'figures' },
    scope: 'sales:read',
    query: z.object(pagingQuery),
    reply: pageOf(payoutSchema),
  },
  'POST /api/studios/{id}/payouts': {
    summary: 'Pay out the available balance now',
    access: { studio: 'manage' },
    reply: payoutSchema,
  },
  'PUT /api/studios/{id}/payout-account/paypal': {
    summary: 'Have payouts sent to a PayPal address. Needs a fresh sign-in',
    access: { studio: 'ownership' },
    body: z.object({ email: emailSchema }),
    reply: accountSchema,
  },
  'POST /api/studios/{id}/payout-account/stripe': {
    summary: 'Have payouts sent through Stripe, and get a link to the account there. Needs a fresh sign-in',
    access: { studio: 'ownership' },
    reply: z.object({ url: z.string() }),
    secretReply: true,
  },
  'POST /api/studios/{id}/payout-account/refresh': {
    summary: 'Ask Stripe whether the payout account is ready',
    access: { studio: 'ownership' },
    reply: accountSchema.nullable(),
  },
} as const satisfies EndpointGroup;

declare module './endpoint' {
  interface EndpointGroups {
    payouts: typeof payoutEndpoints;
  }
}
