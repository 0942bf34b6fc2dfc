-- What was read from a stored file. Releases that share a stored file share its row.
create table inspections (
  storage_key text primary key,
  -- Why it could not be read. Uploads are refused for that, so only files older than inspection have one.
  problem text,
  kind text not null,
  facts jsonb not null,
  warnings jsonb not null,
  findings jsonb not null,
  -- The part that anyone may see, of bounded size.
  overview jsonb not null,
  contents jsonb not null,
  -- These two are large and only ever read whole.
  files json not null,
  configs json not null,
  inspected_at timestamptz not null
);

-- An archive's file tree, as the public sees it. Folder 0 is the top.
create table inspection_folders (
  storage_key text not null references inspections on delete cascade,
  folder integer not null,
  entries jsonb not null,
  primary key (storage_key, folder)
);

create index if not exists release_files_sha256 on release_files (sha256);

-- A held release counts as withdrawn, so that whatever hides those from buyers hides it too.
alter table releases
  add column held boolean not null default false,
  add constraint releases_held_is_withdrawn check (not held or withdrawn_at is not null);

create table release_holds (
  release_id text collate "C" primary key references releases,
  status text not null check (status in ('waiting', 'approved', 'rejected')),
  reasons jsonb not null,
  rejection text,
  created_at timestamptz not null,
  decided_at timestamptz
);

create index release_holds_queue on release_holds (status, created_at);
