import { expect, test } from 'vitest';
import { readConfig } from './config';

test.each([
  [{ PORT: 'eighty' }, 'PORT'],
  [{ PUBLIC_URL: 'shop.example.com' }, 'PUBLIC_URL'],
  [{ DATABASE_URL: 'mysql://db' }, 'DATABASE_URL'],
  [{ STRIPE_SECRET_KEY: 'sk_test_x' }, 'STRIPE_WEBHOOK_SECRET must be set'],
  [{ PAYPAL_CLIENT_ID: 'a', PAYPAL_WEBHOOK_ID: 'b' }, 'PAYPAL_CLIENT_SECRET must be set'],
])('%o is refused by name', (settings, name) => {
  expect(() => readConfig(settings)).toThrow(name);
});

test('an empty value counts as unset, and the public address follows the port', () => {
  expect(readConfig({ PORT: '8080', DATABASE_URL: ' ' })).toMatchObject({
    publicUrl: 'http://localhost:8080',
    databaseUrl: null,
    isDemo: false,
  });
});
