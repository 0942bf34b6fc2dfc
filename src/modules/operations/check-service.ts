import { text } from 'node:stream/consumers';
import type { Outcome, Service } from '#contracts/operations';
import type { PaymentProviderName } from '#contracts/payments';
import { providerNames } from '#contracts/provider-names';
import { readProviderBalance } from '#modules/payments';
import type { Context } from '#platform/context';
import { newId } from '#platform/ids';

const checks: Record<Service, (context: Context) => Promise<void>> = {
  mail: async ({ mailer }) => mailer.verify?.(),
  stripe: (context) => checkProvider(context, 'stripe'),
  paypal: (context) => checkProvider(context, 'paypal'),
  storage: checkStorage,
};

export function checkService(context: Context, service: Service): Promise<Outcome> {
  return outcomeOf(checks[service](context));
}

export async function outcomeOf(attempt: Promise<void>): Promise<Outcome> {
  try {
    await attempt;
    return { problem: null };
  } catch (error) {
    return { problem: (error instanceof Error && error.message) || String(error) };
  }
}

async function checkStorage({ storage }: Context): Promise<void> {
  const key = `checks/${newId('chk')}`;
  await storage.put(key, Buffer.from(key));
  try {
    if ((await text(await storage.read(key))) !== key) throw new Error('A file came back changed.');
  } finally {
    await storage.remove(key);
  }
}

/** Reading the balance moves nothing. A provider's own message can quote the keys, so only its status is told. */
async function checkProvider({ config }: Context, provider: PaymentProviderName): Promise<void> {
  const name = providerNames[provider];
  if (!config[provider]) throw new Error(`${name}'s keys are not set.`);
  await readProviderBalance(config, provider).catch((error: { statusCode?: number; status?: number }) => {
    const status = error.statusCode ?? error.status;
    if (status === 401) throw new Error(`${name} does not accept the keys.`);
    if (status === 403) throw new Error(`${name} knows the keys, but does not let them read the balance.`);
    throw new Error(status ? `${name} answered with status ${status}.` : `${name} could not be reached.`);
  });
}
