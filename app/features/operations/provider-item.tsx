import type { ReactNode } from 'react';
import type { ProviderSetup } from '#contracts/operations';
import type { PaymentProviderName } from '#contracts/payments';
import { providerNames } from '#contracts/provider-names';
import { CopyButton } from '~/ui/copy-button';
import { DateTime } from '~/ui/date-time';
import { Row } from '~/ui/layout';
import { CheckedItem } from './checked-item';
import { SetupItem } from './setup-item';

const settings: Record<PaymentProviderName, ReactNode> = {
  stripe: (
    <>
      <code>STRIPE_SECRET_KEY</code> and <code>STRIPE_WEBHOOK_SECRET</code>
    </>
  ),
  paypal: (
    <>
      <code>PAYPAL_CLIENT_ID</code>, <code>PAYPAL_CLIENT_SECRET</code> and <code>PAYPAL_WEBHOOK_ID</code>
    </>
  ),
};

interface ProviderItemProps extends ProviderSetup {
  provider: PaymentProviderName;
  /** No provider has keys, so only free products can be had. */
  isNeeded: boolean;
}

export function ProviderItem({
  provider,
  isNeeded,
  mode,
  webhookUrl,
  lastWebhookAt,
}: ProviderItemProps): ReactNode {
  const name = providerNames[provider];
  const address = (
    <Row gap={2}>
      <code>{webhookUrl}</code>
      <CopyButton text={webhookUrl} aria-label={`Copy ${name}'s webhook address`} />
    </Row>
  );
  if (!mode) {
    return (
      <SetupItem title={name} state={isNeeded ? 'todo' : 'off'}>
        <p>
          {isNeeded && 'Until Stripe or PayPal is set up, only free products can be had. '}
          Add a webhook with this address at {name}, set {settings[provider]}, then restart the shop.
        </p>
        {address}
      </SetupItem>
    );
  }
  return (
    <CheckedItem
      title={name}
      service={provider}
      passed={mode === 'live' ? 'works' : 'test'}
      advice={<>Check {settings[provider]}, and restart the shop after a change.</>}
    >
      <p>
        {mode === 'live'
          ? 'The keys are live: buyers pay real money.'
          : 'The keys are for tests: no money moves.'}{' '}
        {name} sends its webhooks to:
      </p>
      {address}
      <p className="muted">
        {lastWebhookAt ? (
          <>
            The last one arrived on <DateTime value={lastWebhookAt} withTime />.
          </>
        ) : (
          'None has arrived yet. Make a purchase to try them.'
        )}
      </p>
    </CheckedItem>
  );
}
