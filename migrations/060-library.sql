create table entitlements (
  id text collate "C" primary key,
  user_id text collate "C" not null references users,
  product_id text collate "C" not null references products,
  variant_id text collate "C" not null references variants,
  order_id text collate "C" not null,
  order_line_id text collate "C" not null unique,
  granted_at timestamptz not null,
  revoked_at timestamptz
);
-- Nobody owns an edition twice, however their payments race.
create unique index entitlements_live on entitlements (user_id, variant_id) where revoked_at is null;
create index entitlements_product on entitlements (product_id, variant_id);

-- One row for each download by an owner, however many requests it took.
create table downloads (
  id text collate "C" primary key,
  entitlement_id text collate "C" not null references entitlements,
  product_id text collate "C" not null references products,
  release_file_id text collate "C" not null references release_files,
  ip_address text,
  created_at timestamptz not null
);
create index downloads_entitlement on downloads (entitlement_id, release_file_id);
create index downloads_product on downloads (product_id);
create index downloads_created_at on downloads (created_at);
