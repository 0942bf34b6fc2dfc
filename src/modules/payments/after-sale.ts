import type { PaymentProviderName } from '#contracts/payments';
import type { Config } from '#platform/config';
import { payPalClient, stripeClient } from './clients';
import { payPalAfterSale } from './paypal/after-sale';
import type { AfterSale } from './after-sale-provider';
import { stripeAfterSale } from './stripe/after-sale';

export async function afterSaleAt(config: Config, provider: PaymentProviderName): Promise<AfterSale> {
  return provider === 'paypal'
    ? payPalAfterSale(payPalClient(config))
    : stripeAfterSale(await stripeClient(config));
}
