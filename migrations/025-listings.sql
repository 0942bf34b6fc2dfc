-- One row for each product on sale: all that a list or a search reads. Only refreshListing and the
-- counts' schedule write it, and it can always be made again from the other tables.
create table listings (
  product_id text collate "C" primary key,
  studio_id text collate "C" not null,
  published_at timestamptz not null,
  price_cents integer not null,
  rating_hundredths smallint not null,
  review_count integer not null,
  sales integer not null default 0,
  downloads integer not null default 0,
  featured boolean not null,
  category text collate "C" not null,
  price_band text collate "C" not null,
  -- Such as "paper,spigot@1.20+ fabric@1.21.4": products that suit the same servers share one value.
  compatibility text collate "C" not null,
  -- The name without case, accents or spaces.
  name_key text collate "C" not null,
  tags text[] collate "C" not null,
  plugins text[] collate "C" not null,
  -- What the compatibility and plugin filters look up.
  labels text[] collate "C" not null,
  -- Weight A is the name, B the tags, C the studio, D the description.
  document tsvector not null
);

-- Kept apart, since a search reads thousands of listings for one page of cards. A card is only ever
-- read whole, which json does faster than jsonb.
create table listing_cards (
  product_id text collate "C" primary key references listings on delete cascade,
  card json not null
);

-- Without pending lists, which every search would have to read through.
create index listings_document on listings using gin (document) with (fastupdate = off);
create index listings_tags on listings using gin (tags) with (fastupdate = off);
create index listings_labels on listings using gin (labels) with (fastupdate = off);

create index listings_newest on listings (published_at, product_id);
create index listings_best_selling on listings (sales, downloads, product_id);
create index listings_rating on listings (rating_hundredths, review_count, product_id);
create index listings_price on listings (price_cents, product_id);
create index listings_category on listings (category, published_at, product_id);
create index listings_studio on listings (studio_id, published_at, product_id);
create index listings_featured on listings (published_at, product_id) where featured;

-- A tag's products in order, so that a page of them is found without reading those before it.
create table listing_tags (
  tag text collate "C" not null,
  published_at timestamptz not null,
  product_id text collate "C" not null references listings on delete cascade,
  primary key (tag, published_at, product_id)
);
create index listing_tags_product on listing_tags (product_id);

-- How many listings have each value of each facet: the sum of its rows. Writers only append, so they
-- never wait for each other, and a schedule folds the rows together.
create table listing_tallies (
  facet text collate "C" not null,
  value text collate "C" not null,
  count integer not null
);
create index listing_tallies_value on listing_tallies (facet, value);

-- The words that a typo may be corrected to. Not unique, since a second copy does no harm and a
-- unique index would make two publishers of one new word wait for each other.
create table listing_words (word text collate "C" not null);
create index listing_words_word on listing_words (word);
