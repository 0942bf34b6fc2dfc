import fc from 'fast-check';
import { expect, test } from 'vitest';
import { priceCart, type Buyer } from './price-cart';

const stranger: Buyer = { owned: [], studioIds: [], reservedVariantIds: [] };
const tenPercent = { commissionBasisPoints: 1000 };

function edition(number: number, priceCents: number, remaining: number | null = null) {
  const productId = `product-${number >> 1}`;
  return {
    productId,
    variantId: `edition-${number}`,
    studioId: `studio-${number >> 2}`,
    priceCents,
    remaining,
  };
}

const itemOf = (offer: ReturnType<typeof edition>, namesEdition = true) => ({ offer, namesEdition });
const anyEdition = fc
  .tuple(fc.nat(15), fc.nat(99_999_999), fc.option(fc.nat(2)))
  .map((parts) => edition(...parts));
const anyCart = fc.array(fc.record({ offer: fc.option(anyEdition), namesEdition: fc.boolean() }));
const anyBuyer = fc.record({
  owned: fc.array(anyEdition, { maxLength: 3 }),
  studioIds: fc.subarray(['studio-0', 'studio-1']),
  reservedVariantIds: fc.subarray(['edition-8', 'edition-9']),
});
const anyTerms = fc.record({ commissionBasisPoints: fc.nat(10_000) });

test('the total is the listed prices of the payable lines, each with its commission rounded down', () => {
  fc.assert(
    fc.property(anyCart, anyBuyer, anyTerms, (items, buyer, terms) => {
      const { lines, totalCents } = priceCart(items, buyer, terms);
      const payable = lines.filter((line) => line.problem === null);
      expect(lines.map(({ offer }) => offer)).toEqual(items.map(({ offer }) => offer));
      expect(totalCents).toBe(payable.reduce((sum, { offer }) => sum + offer.priceCents, 0));
      for (const line of payable) {
        const exact = (BigInt(line.totalCents) * BigInt(terms.commissionBasisPoints)) / 10_000n;
        expect(line.commissionCents).toBe(Number(exact));
      }
    }),
    { seed: 1 },
  );
});

test('nobody is charged twice, for what they own, or by their own studio', () => {
  fc.assert(
    fc.property(anyCart, anyBuyer, anyTerms, (items, buyer, terms) => {
      const charged = priceCart(items, buyer, terms).lines.flatMap((line) =>
        line.problem ? [] : line.offer,
      );
      expect(new Set(charged.map(({ variantId }) => variantId)).size).toBe(charged.length);
      for (const { variantId, studioId } of charged) {
        expect(buyer.owned.map((owned) => owned.variantId)).not.toContain(variantId);
        expect(buyer.studioIds).not.toContain(studioId);
      }
    }),
    { seed: 2 },
  );
});

test('commission is rounded per line, not on the total', () => {
  const { lines } = priceCart([itemOf(edition(0, 199)), itemOf(edition(2, 199))], stranger, tenPercent);
  expect(lines).toMatchObject([{ commissionCents: 19 }, { commissionCents: 19 }]);
});

test('an owner buys another edition only by naming it', () => {
  const owner = { ...stranger, owned: [edition(0, 500)] };
  expect(priceCart([itemOf(edition(1, 900), false)], owner, tenPercent).lines).toMatchObject([
    { problem: 'owned' },
  ]);
  expect(priceCart([itemOf(edition(1, 900))], owner, tenPercent).totalCents).toBe(900);
});

test('the last copy is sold out for everyone but the buyer who holds it', () => {
  const cart = [itemOf(edition(0, 500, 0))];
  expect(priceCart(cart, stranger, tenPercent).lines).toMatchObject([{ problem: 'sold-out' }]);
  expect(priceCart(cart, { ...stranger, reservedVariantIds: ['edition-0'] }, tenPercent).totalCents).toBe(
    500,
  );
});
