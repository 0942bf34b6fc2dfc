create table products (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  kind text not null default 'download' check (kind in ('download', 'course', 'bundle')),
  slug text not null unique,
  name text not null,
  description text not null default '',
  text_content text not null default '',
  category text not null,
  tags text[] not null default '{}',
  included text[] not null default '{}',
  license text not null default '',
  brand text not null default '',
  ribbon text not null default '',
  -- What an edition costs the buyer, and the studio, unless it has a figure of its own.
  price_cents integer not null default 0 check (price_cents >= 0),
  cost_cents integer check (cost_cents >= 0),
  discount_type text not null default 'NONE' check (discount_type in ('NONE', 'AMOUNT', 'PERCENT')),
  -- Cents, or hundredths of a percent.
  discount_value integer not null default 0 check (discount_value >= 0),
  options jsonb not null default '[]',
  visible boolean not null default false,
  featured boolean not null default false,
  revision integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  -- The first publication; unlisting keeps it.
  published_at timestamptz,
  -- The row stays, because its owners keep their downloads.
  deleted_at timestamptz,
  check (not visible or (published_at is not null and deleted_at is null))
);
create index products_studio on products (studio_id, id);

-- Every address that a product has or once had, so that no other product can take over an old link.
create table product_slugs (
  slug text primary key,
  product_id text collate "C" not null references products deferrable initially deferred
);
create index product_slugs_product on product_slugs (product_id);

-- A product's editions. Orders and entitlements name them, so one is retired and never deleted.
create table variants (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  name text not null,
  -- One choice of each of the product's options.
  choice_ids text[] not null default '{}',
  -- What a buyer pays: the edition's own price, or else the product's, less the product's discount.
  price_cents integer not null check (price_cents >= 0),
  own_price_cents integer check (own_price_cents >= 0),
  own_cost_cents integer check (own_cost_cents >= 0),
  sku text not null default '',
  media_ids text[] not null default '{}',
  visible boolean not null default true,
  position integer not null default 0,
  stock_limit integer check (stock_limit >= 0),
  -- Counts stock_claims, but only under a limit: selling an unlimited edition never writes this row.
  stock_taken integer not null default 0 check (stock_taken >= 0),
  retired_at timestamptz,
  constraint variants_never_oversold check (stock_taken <= stock_limit)
);
create index variants_product on variants (product_id, position);

create table stock_claims (
  order_id text collate "C" not null,
  variant_id text collate "C" not null references variants,
  -- Null once the copy is paid for.
  expires_at timestamptz,
  primary key (order_id, variant_id)
);
create index stock_claims_variant on stock_claims (variant_id, expires_at);

create table product_media (
  product_id text collate "C" not null references products,
  media_id text collate "C" not null references media,
  position integer not null,
  title text not null default '',
  primary key (product_id, media_id)
);

-- What one member has typed in the editor and not yet applied to the product.
create table product_drafts (
  product_id text collate "C" not null references products,
  user_id text collate "C" not null references users on delete cascade,
  edits jsonb not null,
  updated_at timestamptz not null,
  primary key (product_id, user_id)
);

create table collections (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  slug text not null constraint collections_slug unique,
  name text not null,
  description text not null default '',
  visible boolean not null default true,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index collections_studio on collections (studio_id, id);

create table collection_slugs (
  slug text primary key,
  collection_id text collate "C" not null references collections on delete cascade deferrable initially deferred
);
create index collection_slugs_collection on collection_slugs (collection_id);

create table collection_products (
  collection_id text collate "C" not null references collections on delete cascade,
  product_id text collate "C" not null references products,
  position integer not null,
  primary key (collection_id, product_id)
);
create index collection_products_product on collection_products (product_id);
