import type { ProductQuery, ProductResults } from '#contracts/listings/listings';
import type { ProductSort } from '#contracts/listings/search-options';
import type { Context } from '#platform/context';
import { JsonText } from '#platform/http/json-text';
import { shuffled } from '#platform/shuffle';
import { parseCards } from '../cards';
import { readGameVersions } from '../compatibility';
import { correctTypos } from '../text/correct-typos';
import { parseTextQuery } from '../text/text-query';
import { browseTag } from './browse-tag';
import { countFound } from './count-found';
import { toFilters, toScope } from './filters';
import { browsedTag, listStatement } from './list-statement';
import type { Search, SearchRow } from './search';
import { searchText } from './search-text';
import { toFacets } from './to-facets';

const gameVersionPattern = /(?<=^|\s)\d+\.\d+(?:\.\d+)?(?=\s|$)/;

const nothing: SearchRow = { total: 0, cards: '[]' };

/** `cards` is the JSON of the items. */
type Found = Omit<ProductResults, 'items'> & { cards: string };

export async function searchProducts(
  context: Context,
  query: ProductQuery,
): Promise<JsonText<ProductResults>> {
  const { cards, ...rest } = await findByWordsOrVersion(context, query);
  const items = query.shuffle ? JSON.stringify(shuffled(parseCards(cards), context.clock.now())) : cards;
  return new JsonText(`{"items":${items},${JSON.stringify(rest).slice(1)}`);
}

/** Where "castle 1.21.4" finds nothing as words, it asks for castles that suit that game version, or a chosen one. */
async function findByWordsOrVersion(context: Context, query: ProductQuery): Promise<Found> {
  const found = await findProducts(context, query);
  const { q = '' } = query;
  const typed = gameVersionPattern.exec(q)?.[0];
  if (found.total > 0 || !typed) return found;
  const gameVersion = query.gameVersion || typed;
  return findProducts(context, { ...query, q: q.replace(gameVersionPattern, ''), gameVersion });
}

async function findProducts(context: Context, query: ProductQuery): Promise<Found> {
  const { db } = context;
  const text = query.q?.trim() ? parseTextQuery(query.q) : null;
  const search: Search = {
    text,
    scope: toScope(query),
    filters: toFilters(query, query.gameVersion ? await readGameVersions(db) : []),
    sort: chooseSort(query.sort, text !== null),
    hasFacets: query.facets ?? false,
    limit: query.limit,
    offset: query.offset,
  };
  const asTyped = await run(context, search);
  const corrected = text?.terms[0] && asTyped.total === 0 ? await correctTypos(db, text) : null;
  const row = corrected ? await run(context, { ...search, text: corrected }) : asTyped;
  const { cards, total, weight = 1, gameVersions = '' } = row;
  return {
    cards,
    total: total * weight,
    ...(search.hasFacets && {
      facets: toFacets(await countFound(db, search, row), query, gameVersions.split('\n')),
    }),
    ...(corrected && total > 0 && { isApproximate: true }),
    ...(weight > 1 && { isEstimate: true }),
  };
}

async function run({ db }: Context, search: Search): Promise<SearchRow> {
  const { text, limit, offset } = search;
  if (text) return text.terms.length > 0 ? searchText(db, { ...search, text }) : nothing;
  const tag = browsedTag(search);
  if (tag !== null && !search.hasFacets) return browseTag(db, { tag, limit, offset });
  const { rows } = await listStatement(search).execute(db);
  return rows[0] ?? nothing;
}

function chooseSort(asked: ProductQuery['sort'] = 'relevance', hasText: boolean): ProductSort {
  if (asked === 'price') return 'price-asc';
  return asked === 'relevance' && !hasText ? 'newest' : asked;
}
