import { sql } from 'kysely';
import type { Context } from '#platform/context';

export interface ViewCount {
  productId: string;
  day: string;
  /** A host name, `internal` for the shop's own pages, or empty for none. */
  referrer: string;
  views: number;
}

/** Adds to the daily counts. Views of products that do not exist are dropped. */
export async function recordViews({ db }: Context, counts: ViewCount[]): Promise<void> {
  // Rows are written in key order, so that two servers flushing at once cannot deadlock.
  await sql`
    with seen as (
      select studio_id, day, products.id as product_id, coalesce(nullif(referrer, ''), 'direct') as source, views
      from json_to_recordset(${JSON.stringify(counts)}::text::json)
        given ("productId" text, day date, referrer text, views integer)
      join products on products.id = "productId"
    ), by_product as (
      insert into view_days (studio_id, day, product_id, views)
      select studio_id, day, product_id, sum(views) from seen group by 1, 2, 3 order by 1, 2, 3
      on conflict (studio_id, day, product_id) do update set views = view_days.views + excluded.views
    )
    insert into referrer_days (studio_id, day, source, views)
    select studio_id, day, source, sum(views) from seen group by 1, 2, 3 order by 1, 2, 3
    on conflict (studio_id, day, source) do update set views = referrer_days.views + excluded.views
  `.execute(db);
}
