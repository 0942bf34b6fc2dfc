import type { LineProblem } from '#contracts/checkout';

interface PriceableOffer {
  productId: string;
  variantId: string;
  studioId: string;
  priceCents: number;
  /** Null for an unlimited edition. */
  remaining: number | null;
}

export interface CartItem<Offer> {
  offer: Offer | null;
  /** An item that names no edition stands for the product, which an owner of any edition has. */
  namesEdition: boolean;
}

export interface Buyer {
  owned: { productId: string; variantId: string }[];
  studioIds: string[];
  /** Copies held by the buyer's older checkout, which a new one takes over. */
  reservedVariantIds: string[];
}

export interface PayableLine<Offer> {
  problem: null;
  offer: Offer;
  totalCents: number;
  commissionBasisPoints: number;
  commissionCents: number;
}

export type PricedLine<Offer> = PayableLine<Offer> | { problem: LineProblem; offer: Offer | null };

export interface PricedCart<Offer> {
  /** One for each item, in order. */
  lines: PricedLine<Offer>[];
  totalCents: number;
}

export function priceCart<Offer extends PriceableOffer>(
  items: CartItem<Offer>[],
  buyer: Buyer,
  { commissionBasisPoints }: { commissionBasisPoints: number },
): PricedCart<Offer> {
  const charged = new Set<string>();
  const lines = items.map(({ offer, namesEdition }): PricedLine<Offer> => {
    if (!offer) return { problem: 'unavailable', offer };
    const problem = charged.has(offer.variantId) ? 'repeated' : findProblem(offer, namesEdition, buyer);
    if (problem) return { problem, offer };
    charged.add(offer.variantId);
    const totalCents = offer.priceCents;
    const commissionCents = Math.floor((totalCents * commissionBasisPoints) / 10_000);
    return { problem: null, offer, totalCents, commissionBasisPoints, commissionCents };
  });
  return { lines, totalCents: lines.reduce((sum, line) => sum + (line.problem ? 0 : line.totalCents), 0) };
}

function findProblem(offer: PriceableOffer, namesEdition: boolean, buyer: Buyer): LineProblem | null {
  const isOwned = buyer.owned.some(({ productId, variantId }) =>
    namesEdition ? variantId === offer.variantId : productId === offer.productId,
  );
  if (isOwned) return 'owned';
  if (buyer.studioIds.includes(offer.studioId)) return 'own-studio';
  if (offer.remaining === 0 && !buyer.reservedVariantIds.includes(offer.variantId)) return 'sold-out';
  return null;
}
