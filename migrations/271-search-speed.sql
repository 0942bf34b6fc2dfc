-- A search counts its facets in one pass, grouped by this text, and its tags from one joined string.
create function listing_profile(category text, price_band text, stars integer, compatibility text, plugins text[])
returns text language sql immutable as $$
  select json_build_array(category, price_band, stars::text, compatibility, plugins)::text
$$;
create function listing_tag_lines(tags text[]) returns text language sql immutable as $$
  select string_agg(replace(tag, e'\n', ' '), e'\n') from unnest(tags) tag
$$;
alter table listings
  add column profile text collate "C" generated always as
    (listing_profile(category, price_band, rating_hundredths / 100, compatibility, plugins)) stored,
  add column tag_lines text collate "C" generated always as (listing_tag_lines(tags)) stored;

-- A card is stored as it is sent, and ends with its downloads.
update listing_cards set card = (left(card::text, -1) || ',"downloads":' || downloads || '}')::json
from listings where listings.product_id = listing_cards.product_id;

-- Inlined, the search for a sale was planned and set up for every edition, though few have ever had one.
alter function running_sale rename to best_running_sale;
create function running_sale(edition_id text, moment timestamptz)
returns table (sale_id text, sale_price_cents integer, previous_price_cents integer, sale_ends_at timestamptz)
language plpgsql stable rows 1 as $$
begin
  if exists (select from sale_prices where variant_id = edition_id collate "C") then
    return query select * from best_running_sale(edition_id, moment);
  end if;
end
$$;
