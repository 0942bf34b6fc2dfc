import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centsOf, toAmount } from './amounts';

test('any amount survives being written as a decimal and read again', () => {
  fc.assert(
    fc.property(fc.nat(99_999_999), (cents) => {
      expect(toAmount(cents).value).toMatch(/^\d+\.\d\d$/);
      expect(centsOf(toAmount(cents))).toBe(cents);
    }),
    { seed: 1 },
  );
});

test.each([
  ['19.99', 1999],
  ['10', 1000],
  ['0.5', 50],
  ['.05', 5],
])('%s dollars are %i cents', (value, cents) => {
  expect(centsOf({ currency_code: 'USD', value })).toBe(cents);
});
