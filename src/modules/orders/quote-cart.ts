import type { Quote, RequestedItem } from '#contracts/checkout';
import { findOffers, type Offer } from '#modules/catalog';
import { ownedBy } from '#modules/library';
import { readSettings } from '#modules/settings';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import type { Database } from '#platform/database/types';
import { invalidField } from '#platform/errors';
import { priceCart, type Buyer, type PricedCart } from './price-cart';

export async function quoteCart(
  context: Context,
  actor: Actor | null,
  items: RequestedItem[],
): Promise<Quote> {
  const { lines, totalCents } = await readPricedCart(context, context.db, actor?.userId ?? null, items);
  return {
    totalCents,
    lines: lines.map(({ problem, offer }) => ({
      problem,
      offer: offer && {
        ...namesOf(offer),
        productSlug: offer.slug,
        studioName: offer.studioName,
        thumb: offer.thumb,
        priceCents: offer.priceCents,
      },
    })),
  };
}

export function namesOf(
  offer: Offer,
): Record<'productId' | 'productName' | 'variantId', string> & { variantName: string | null } {
  const { productId, name, variantId, variantName, hasEditions } = offer;
  return { productId, productName: name, variantId, variantName: hasEditions ? variantName : null };
}

/** Reads what `priceCart` needs, and prices the items as they stand now. */
export async function readPricedCart(
  { config, clock }: Pick<Context, 'config' | 'clock'>,
  db: Database,
  buyerId: string | null,
  items: RequestedItem[],
): Promise<PricedCart<Offer>> {
  const { cartLines } = config.limits;
  if (items.length > cartLines) throw invalidField('items', `A cart holds at most ${cartLines} lines.`);
  if (items.length === 0) return { lines: [], totalCents: 0 };

  const now = clock.now();
  const wanted = items.map(({ id, variantId }) => ({ id, variantId: variantId ?? undefined }));
  const offers = await findOffers(db, wanted, now);
  const productIds = offers.flatMap((offer) => offer?.productId ?? []);
  const buyer = buyerId ? await readBuyer(db, buyerId, productIds, now) : visitor;
  const cart = offers.map((offer, index) => ({ offer, namesEdition: Boolean(items[index]?.variantId) }));
  return priceCart(cart, buyer, await readSettings(db));
}

const visitor: Buyer = { owned: [], studioIds: [], reservedVariantIds: [] };

async function readBuyer(db: Database, buyerId: string, productIds: string[], now: Date): Promise<Buyer> {
  const studios = await db
    .selectFrom('studioMembers')
    .select('studioId')
    .where('userId', '=', buyerId)
    .execute();
  const reserved = await db
    .selectFrom('orders')
    .innerJoin('orderLines', 'orderLines.orderId', 'orders.id')
    .select('variantId')
    .where('buyerId', '=', buyerId)
    .where('status', '=', 'pending')
    .where('expiresAt', '>', now)
    .execute();
  return {
    owned: await ownedBy(db, buyerId, productIds),
    studioIds: studios.map(({ studioId }) => studioId),
    reservedVariantIds: reserved.map(({ variantId }) => variantId),
  };
}
