import type { PaymentProviderName } from '#contracts/payments';
import type { ShopSettings, Site } from '#contracts/settings';
import type { Context } from '#platform/context';
import { readSettings } from './read-settings';

/** Tax is charged on Stripe's page. PayPal would be a way around it. */
export function isOffered(provider: PaymentProviderName, { collectsTax }: ShopSettings): boolean {
  return provider === 'stripe' || !collectsTax;
}

export async function describeSite({ config, db }: Context): Promise<Site> {
  const { categories, ...settings } = await readSettings(db);
  return {
    publicUrl: config.publicUrl,
    isDemo: config.isDemo,
    paymentProviders: (['stripe', 'paypal'] as const).filter(
      (provider) => config[provider] && isOffered(provider, settings),
    ),
    offersDiscord: config.discord !== null,
    messageOrigins: config.messageOrigins,
    settings,
    categories,
    limits: config.limits,
  };
}
