create table servers (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  name text not null,
  platform text not null,
  game_version text not null,
  -- The member wants word when nothing blocks this game version any more.
  awaited_version text,
  -- The shop judges products against a member's most recently chosen server.
  chosen_at timestamptz not null,
  created_at timestamptz not null
);

create index servers_user on servers (user_id, chosen_at desc);
create index servers_awaiting on servers (id) where awaited_version is not null;

create table server_installs (
  id text collate "C" primary key,
  server_id text collate "C" not null references servers on delete cascade,
  -- Null for a plugin from elsewhere.
  product_id text collate "C" references products,
  -- What makes two rows the same thing: the product's id, else the plugin's name without case or punctuation.
  identity text not null,
  name text not null,
  version text,
  -- The names in its descriptor, which other plugins may ask for.
  provides text[] not null,
  known_by text not null check (known_by in ('hand', 'hash', 'descriptor')),
  unique (server_id, identity)
);

create index server_installs_product on server_installs (product_id) where product_id is not null;

-- These two find a dropped jar's product by its descriptor.
create index inspections_plugins on inspections using gin ((findings -> 'plugins') jsonb_path_ops);
create index if not exists release_files_by_storage_key on release_files (storage_key);
