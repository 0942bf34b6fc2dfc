import type { Config } from '#platform/config';
import { invalidField } from '#platform/errors';
import { stripeClient } from '../clients';
import { isStripeRefusal } from './refusal';

interface NewAccount {
  id: string;
  name: string;
  email: string;
  country: string;
}

/** Gives Stripe's id for the account, which is the same if the call is repeated. */
export async function createConnectedAccount(config: Config, wanted: NewAccount): Promise<string> {
  const { accounts } = (await stripeClient(config)).v2.core;
  try {
    const account = await accounts.create(
      {
        display_name: wanted.name,
        contact_email: wanted.email,
        identity: { country: wanted.country },
        dashboard: 'express',
        defaults: { responsibilities: { fees_collector: 'application', losses_collector: 'application' } },
        configuration: {
          recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } },
        },
      },
      { idempotencyKey: `${wanted.id}:${wanted.country}` },
    );
    return account.id;
  } catch (error) {
    if (isStripeRefusal(error) && error.code?.includes('country'))
      throw invalidField('country', error.message);
    throw error;
  }
}

export async function canReceiveTransfers(config: Config, accountId: string): Promise<boolean> {
  const { accounts } = (await stripeClient(config)).v2.core;
  const { configuration } = await accounts.retrieve(accountId, { include: ['configuration.recipient'] });
  return configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers?.status === 'active';
}

/** Whoever holds the link can change the account's bank details. */
export async function linkToConnectedAccount(
  config: Config,
  account: string,
  { isReady, returnUrl }: { isReady: boolean; returnUrl: string },
): Promise<string> {
  const { accountLinks } = (await stripeClient(config)).v2.core;
  const link = await accountLinks.create({
    account,
    use_case: isReady
      ? { type: 'account_dashboard', account_dashboard: { refresh_url: returnUrl } }
      : { type: 'account_onboarding', account_onboarding: { refresh_url: returnUrl, return_url: returnUrl } },
  });
  return link.url;
}
