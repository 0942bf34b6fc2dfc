import { sql, type RawBuilder } from 'kysely';
import type { Paging } from '#contracts/paging';
import type { ProductSort } from '#contracts/search-options';
import { cardsOf } from '../cards';
import type { Tally } from '../tables';
import { matches, relevance, type TextQuery } from '../text/text-query';
import { allOf, type Condition, type Filter } from './filters';

export interface Search extends Paging {
  text: TextQuery | null;
  scope: Condition[];
  filters: Filter[];
  sort: ProductSort;
  /** Null leaves the counts out. Chosen tags are counted however rare they are. */
  facets: { chosenTags: string[] } | null;
}

/** `items` and `tallies` are JSON, left as text so that no key is renamed on the way. */
export interface SearchRow {
  total: number;
  items: string;
  tallies: string;
}

const MOST_FACET_VALUES = 100;

/** Each ends in the id, so that the order is total and pages neither repeat nor skip. */
const orders: Record<ProductSort, string> = {
  relevance: 'score desc, sales desc, product_id desc',
  newest: 'published_at desc, product_id desc',
  'best-selling': 'sales desc, downloads desc, product_id desc',
  rating: 'rating_hundredths desc, review_count desc, product_id desc',
  'price-asc': 'price_cents, product_id',
  'price-desc': 'price_cents desc, product_id desc',
};

const facetValues: Record<Tally['facet'], string> = {
  category: 'category',
  tags: 'unnest(tags)',
  price: 'price_band',
  rating: 'rating_hundredths / 100',
  compatibility: 'compatibility',
  plugin: 'unnest(plugins)',
};

/**
 * The page, its total and its counts in one statement. The listings that have to be looked at are read once,
 * into `found`; if the tallies and an index answer everything, `found` is never run.
 */
export function searchStatement(search: Search): RawBuilder<SearchRow> {
  const page = sql`${pageIds(search)} limit ${search.limit} offset ${search.offset}`;
  return sql`
    with found as (${found(search)})
    select (${total(search)}) as total, (${cardsOf(page)}) as items, (${tallies(search)}) as tallies`;
}

function found(search: Search): RawBuilder<unknown> {
  const { text, scope, filters, sort, facets } = search;
  const columns = [
    sql.raw('product_id, published_at, price_cents, rating_hundredths, review_count, sales, downloads'),
    ...(facets ? [sql.raw('category, tags, price_band, compatibility, plugins')] : []),
    ...(text && sort === 'relevance' ? [sql`${relevance(text)} as score`] : []),
    ...filters.map((filter) => sql`${filter.condition} as ${passes(filter)}`),
  ];
  // A facet also counts the listings that fail its own filter alone.
  const relaxed = facets ? filters.filter(({ facet }) => !isTallied(search, facet)) : [];
  const ways = [null, ...relaxed].map((ignored) =>
    allOf(filters.filter((filter) => filter !== ignored).map(({ condition }) => condition)),
  );
  const conditions = [
    ...(text ? [matches(text)] : []),
    ...scope,
    sql<boolean>`(${sql.join(ways, sql` or `)})`,
  ];
  return sql`select ${sql.join(columns)} from listings where ${allOf(conditions)}`;
}

function pageIds(search: Search): RawBuilder<unknown> {
  const { text, scope, filters, sort } = search;
  const order = sql.raw(orders[sort]);
  if (text) return sql`select product_id from found where ${allOf(filters.map(passes))} order by ${order}`;
  const tally = soleTally(search);
  if (tally?.facet === 'tags' && sort === 'newest') {
    return sql`select product_id from listing_tags where tag = ${tally.value} order by ${order}`;
  }
  const conditions = [...scope, ...filters.map(({ condition }) => condition)];
  return sql`select product_id from listings where ${allOf(conditions)} order by ${order}`;
}

function total(search: Search): RawBuilder<unknown> {
  const tally = soleTally(search);
  const sum = sql`select coalesce(sum(count), 0) from listing_tallies`;
  if (tally) return sql`${sum} where facet = ${tally.facet} and value = ${tally.value}`;
  if (search.filters.length === 0 && isTallied(search, 'category'))
    return sql`${sum} where facet = 'category'`;
  return sql`select count(*) from found where ${allOf(search.filters.map(passes))}`;
}

function tallies(search: Search): RawBuilder<unknown> {
  if (!search.facets) return sql`'[]'::text`;
  const { chosenTags } = search.facets;
  const perFacet = (Object.keys(facetValues) as Tally['facet'][]).map((facet) => {
    const others = search.filters.filter((filter) => filter.facet !== facet).map(passes);
    const counted = isTallied(search, facet)
      ? sql`select value, sum(count) as count from listing_tallies where facet = ${facet} group by 1 having sum(count) > 0`
      : sql`select ${sql.raw(facetValues[facet])} as value, count(*) from found where ${allOf(others)} group by 1`;
    const commonest =
      facet === 'tags'
        ? sql`order by value = any(${chosenTags}::text[]) desc, count desc, value limit ${MOST_FACET_VALUES}`
        : sql``;
    return sql`(select ${sql.lit(facet)} as facet, value::text, count from (${counted}) counted ${commonest})`;
  });
  return sql`select coalesce(json_agg(tally), '[]')::text from (${sql.join(perFacet, sql` union all `)}) tally`;
}

/** Whether this facet's counts are those of the whole catalogue. */
function isTallied({ text, scope, filters }: Search, facet: Tally['facet']): boolean {
  return !text && scope.length === 0 && filters.every((filter) => filter.facet === facet);
}

/** The tally that counts exactly this search's results, if there is one. */
function soleTally(search: Search): Pick<Tally, 'facet' | 'value'> | null {
  const [filter] = search.filters;
  if (filter?.talliedValue === undefined || !isTallied(search, filter.facet)) return null;
  return { facet: filter.facet, value: filter.talliedValue };
}

function passes({ facet }: Filter): Condition {
  return sql<boolean>`${sql.raw(`passes_${facet}`)}`;
}
