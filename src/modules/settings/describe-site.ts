import type { Site } from '#contracts/settings';
import type { Context } from '#platform/context';
import { readSettings } from './read-settings';

export async function describeSite({ config, db }: Context): Promise<Site> {
  return {
    publicUrl: config.publicUrl,
    isDemo: config.isDemo,
    paymentProviders: (['stripe', 'paypal'] as const).filter((provider) => config[provider]),
    offersDiscord: config.discord !== null,
    messageOrigins: config.messageOrigins,
    settings: await readSettings(db),
    limits: config.limits,
  };
}
