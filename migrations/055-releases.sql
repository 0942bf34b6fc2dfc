create table game_versions (
  name text primary key,
  -- Higher is newer. Three digits each: major, minor, patch, stage (snapshot, pre, rc, final) and build.
  rank bigint not null unique
);

-- Each line of the game with its last patch: ('1.20', 6) stands for 1.20 to 1.20.6.
insert into game_versions (name, rank)
select
  case when patch = 0 then line else line || '.' || patch end,
  ((split_part(line, '.', 1)::bigint * 1000 + split_part(line, '.', 2)::bigint) * 1000 + patch) * 1000000 + 3000
from (values
  ('1.8', 9), ('1.9', 4), ('1.10', 2), ('1.11', 2), ('1.12', 2), ('1.13', 2), ('1.14', 4), ('1.15', 2),
  ('1.16', 5), ('1.17', 1), ('1.18', 2), ('1.19', 4), ('1.20', 6), ('1.21', 11),
  ('26.1', 2), ('26.2', 0), ('26.3', 0)
) as lines (line, last_patch), generate_series(0, last_patch) as patch;

create table releases (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  version text not null,
  -- Sorts in version order, and is the same for 1.0 and v1.0.0.
  version_key text collate "C" not null,
  channel text not null check (channel in ('stable', 'beta')),
  changelog text not null default '',
  changelog_html text not null default '',
  platforms text[] not null default '{}',
  game_versions text[] not null default '{}',
  -- This version and every later one, those added after the release included.
  game_versions_from text references game_versions,
  created_at timestamptz not null,
  withdrawn_at timestamptz,
  constraint releases_version unique (product_id, version_key)
);

create table release_files (
  id text collate "C" primary key,
  release_id text collate "C" not null references releases,
  position integer not null,
  name text not null,
  size_bytes bigint not null check (size_bytes > 0),
  sha256 text not null,
  storage_key text not null,
  -- Empty: every edition gets the file.
  variant_ids text[] not null default '{}',
  unique (release_id, position)
);

create table release_dependencies (
  release_id text collate "C" not null references releases,
  -- Rows that share this number are alternatives.
  requirement integer not null,
  position integer not null,
  product_id text collate "C" references products,
  name text not null,
  min_version text,
  url text,
  primary key (release_id, requirement, position)
);

-- Stored bytes that no release holds. The row is written before the file, so a crash strands nothing.
create table loose_files (
  storage_key text primary key,
  expires_at timestamptz not null
);

create table uploads (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  user_id text collate "C" not null references users on delete cascade,
  name text not null,
  size_bytes bigint not null,
  received_bytes bigint not null default 0 check (received_bytes <= size_bytes),
  -- The loose files that hold what has arrived, in order.
  part_keys text[] not null default '{}',
  expires_at timestamptz not null
);
