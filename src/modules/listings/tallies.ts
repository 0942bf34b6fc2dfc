import { sql } from 'kysely';
import type { Database } from '#platform/database/types';
import type { Listing, Tally } from './tables';

type Tallied = Pick<
  Listing,
  'category' | 'tags' | 'priceBand' | 'ratingHundredths' | 'compatibility' | 'plugins'
>;

export async function adjustTallies(
  tx: Database,
  { removed, added }: { removed: Tallied[]; added: Tallied[] },
): Promise<void> {
  const changes = new Map<string, Tally>();
  const steps = [
    ...removed.flatMap((old) => talliesOf(old, -1)),
    ...added.flatMap((now) => talliesOf(now, 1)),
  ];
  for (const step of steps) {
    const key = `${step.facet}:${step.value}`;
    changes.set(key, { ...step, count: step.count + (changes.get(key)?.count ?? 0) });
  }
  const rows = [...changes.values()].filter(({ count }) => count !== 0);
  if (rows.length === 0) return;
  await sql`
    insert into listing_tallies
    select * from json_populate_recordset(null::listing_tallies, ${JSON.stringify(rows)}::text::json)
  `.execute(tx);
}

/** Leaves one row for each value that any listing still has. */
export async function foldTallies(db: Database): Promise<void> {
  await sql`
    with folded as (
      delete from listing_tallies
      where (facet, value) in (select facet, value from listing_tallies group by 1, 2 having count(*) > 1)
      returning *
    )
    insert into listing_tallies
    select facet, value, sum(count) from folded group by 1, 2 having sum(count) <> 0
  `.execute(db);
}

function talliesOf(listing: Tallied, count: number): Tally[] {
  const tally = (facet: Tally['facet'], value: string): Tally => ({ facet, value, count });
  return [
    tally('category', listing.category),
    tally('price', listing.priceBand),
    tally('rating', String(Math.floor(listing.ratingHundredths / 100))),
    tally('compatibility', listing.compatibility),
    ...listing.tags.map((tag) => tally('tags', tag)),
    ...listing.plugins.map((plugin) => tally('plugin', plugin)),
  ];
}
