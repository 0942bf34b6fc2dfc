import type { PaymentProviderName } from '#contracts/payments';
import { providerNames } from '#contracts/provider-names';
import type { Config } from '#platform/config';
import { brokenRule } from '#platform/errors';
import { createPayPal } from './paypal/adapter';
import type { Provider } from './provider';

/** An adapter keeps its connections and its access token, so each set of keys has only one. */
const adapters = new WeakMap<object, Promise<Provider>>();

export function requireProviderKeys<Name extends PaymentProviderName>(
  config: Config,
  name: Name,
): NonNullable<Config[Name]> {
  const keys = config[name];
  if (!keys)
    throw brokenRule('PROVIDER_NOT_SET_UP', `This shop does not take ${providerNames[name]} payments.`);
  return keys;
}

export function findProvider(config: Config, name: PaymentProviderName): Promise<Provider> {
  const keys = requireProviderKeys(config, name);
  const adapter = adapters.get(keys) ?? createAdapter(config, name);
  adapters.set(keys, adapter);
  return adapter;
}

async function createAdapter(config: Config, name: PaymentProviderName): Promise<Provider> {
  if (name === 'paypal') return createPayPal(requireProviderKeys(config, name));
  // Stripe's SDK is large, and no start-up needs to wait for it.
  const { createStripe } = await import('./stripe/adapter');
  return createStripe(requireProviderKeys(config, name));
}
