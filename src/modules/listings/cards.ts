import { sql, type RawBuilder } from 'kysely';
import type { ProductCard } from '#contracts/listings';
import type { StoredCard } from './tables';

/** The cards of the ids that a query selects, in its order, as one text for `parseCards`. */
export function cardsOf(productIds: RawBuilder<unknown>): RawBuilder<string> {
  return sql`
    select coalesce(json_agg(json_build_array(card, downloads) order by place), '[]')::text
    from unnest(array(${productIds})) with ordinality page (product_id, place)
    join listings using (product_id) join listing_cards using (product_id)`;
}

export function parseCards(text: string): ProductCard[] {
  return (JSON.parse(text) as [StoredCard, number][]).map(([card, downloads]) => ({ ...card, downloads }));
}
