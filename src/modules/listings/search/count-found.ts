import { talliedFacets, type Tally } from '../tables';
import { isTallied, type FoundGroup, type Search } from './statement';

/** The counts of the facets that the stored tallies cannot answer. Each ignores its own filter. */
export function countFound(search: Search, groups: FoundGroup[]): Tally[] {
  return talliedFacets
    .filter((facet) => !isTallied(search, facet))
    .flatMap((facet) => {
      const counts = new Map<string, Tally>();
      for (const group of groups) {
        if (search.filters.some((filter, at) => filter.facet !== facet && !group.passes[at])) continue;
        const count = facet === 'tags' ? 1 : group.count;
        for (const value of valuesOf(group, facet)) {
          const tally = counts.get(value);
          if (tally) tally.count += count;
          else counts.set(value, { facet, value, count });
        }
      }
      return [...counts.values()];
    });
}

function valuesOf({ profile, tags }: FoundGroup, facet: Tally['facet']): string[] {
  if (facet === 'tags') return tags?.split('\n') ?? [];
  const [category, price, rating, compatibility, plugins] = profile;
  return facet === 'plugin' ? plugins : [{ category, price, rating, compatibility }[facet]];
}
