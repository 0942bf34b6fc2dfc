import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDecimalMark, readPriceCents } from './read-price';

test('a price reads the same in whichever country it was written', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'pt-BR');
  const style = fc.constantFrom('decimal' as const, 'currency' as const);
  fc.assert(
    fc.property(fc.nat(9_999_999), locale, style, (cents, where, how) => {
      const written = (cents / 100).toLocaleString(where, {
        style: how,
        currency: 'USD',
        minimumFractionDigits: 2,
      });
      expect(readPriceCents(written, null)).toBe(cents);
    }),
  );
});

test.each([
  ['Free', 0],
  ['5', 500],
  ['12,5', 1250],
  ['.99', 99],
  ['4.99 USD', 499],
  ['４．９９', 499],
  ['1.299e1', 1299],
  ['4.990000000001', 499],
])('%s is %i cents', (cell, cents) => {
  expect(readPriceCents(cell, null)).toBe(cents);
});

test.each([
  ['', 'Write 0 for a free product'],
  ['1.200', 'Write 1200 or 1.20'],
  ['€5', 'not in US dollars'],
  ['(5.00)', 'negative'],
  ['4.9951', 'more than two decimals'],
  ['about 5', 'not a price'],
  ['#VALUE!', 'not a price'],
  ['$', 'not a price'],
  ['1e999', 'too large'],
])('"%s" is refused with its cause', (cell, cause) => {
  expect(() => readPriceCents(cell, null)).toThrow(cause);
});

test("the column's other prices settle an ambiguous one", () => {
  expect(readPriceCents('1,200', findDecimalMark(['4.99', '1,200']))).toBe(120_000);
  expect(readPriceCents('1,200', findDecimalMark(['4,99', '1,200']))).toBe(120);
  expect(findDecimalMark(['4,99', '4.99'])).toBeNull();
});
