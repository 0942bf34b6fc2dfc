import type { ProductCard, ProductQuery, ProductResults } from '#contracts/listings';
import type { ProductSort } from '#contracts/search-options';
import type { Context } from '#platform/context';
import type { Database } from '#platform/database/types';
import { shuffled } from '#platform/shuffle';
import { parseCards } from '../cards';
import { readGameVersions } from '../compatibility';
import type { Tally } from '../tables';
import { correctTypos } from '../text/correct-typos';
import { parseTextQuery } from '../text/text-query';
import { chosenTags, toFilters, toScope } from './filters';
import { searchStatement, type Search } from './statement';
import { toFacets } from './to-facets';

const gameVersionPattern = /(?<=^|\s)\d+\.\d+(?:\.\d+)?(?=\s|$)/;

/** Where "castle 1.21.4" finds nothing as words, it asks for castles that suit that game version. */
export async function searchProducts(context: Context, query: ProductQuery): Promise<ProductResults> {
  const found = await findProducts(context, query);
  const { q = '' } = query;
  const gameVersion = gameVersionPattern.exec(q)?.[0];
  if (found.total > 0 || !gameVersion || query.gameVersion) return found;
  return findProducts(context, { ...query, q: q.replace(gameVersionPattern, ''), gameVersion });
}

async function findProducts({ db, clock }: Context, query: ProductQuery): Promise<ProductResults> {
  const gameVersions = query.facets || query.gameVersion ? await readGameVersions(db) : [];
  const text = query.q?.trim() ? parseTextQuery(query.q) : null;
  const search: Search = {
    text,
    scope: toScope(query),
    filters: toFilters(query, gameVersions),
    sort: chooseSort(query.sort, text !== null),
    facets: query.facets ? { chosenTags: chosenTags(query) } : null,
    limit: query.limit,
    offset: query.offset,
  };
  const asTyped = await run(db, search);
  const corrected = text && asTyped.total === 0 ? await correctTypos(db, text) : null;
  const { items, total, tallies } = corrected ? await run(db, { ...search, text: corrected }) : asTyped;
  return {
    items: query.shuffle ? shuffled(items, clock.now()) : items,
    total,
    ...(query.facets && { facets: toFacets(tallies, query, gameVersions) }),
    ...(corrected && total > 0 && { isApproximate: true }),
  };
}

async function run(
  db: Database,
  search: Search,
): Promise<{ items: ProductCard[]; total: number; tallies: Tally[] }> {
  const { rows } = await searchStatement(search).execute(db);
  const { total = 0, items = '[]', tallies = '[]' } = rows[0] ?? {};
  return {
    total,
    items: parseCards(items),
    tallies: JSON.parse(tallies) as Tally[],
  };
}

function chooseSort(asked: ProductQuery['sort'] = 'relevance', hasText: boolean): ProductSort {
  if (asked === 'price') return 'price-asc';
  return asked === 'relevance' && !hasText ? 'newest' : asked;
}
