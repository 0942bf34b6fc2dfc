-- A stored release file that has been searched for things to show, whether or not it had any.
create table previewed_files (
  storage_key text primary key
);

-- One model or build. Its scene is in storage under its id.
create table previews (
  id text collate "C" primary key,
  storage_key text not null references previewed_files,
  position integer not null,
  kind text not null check (kind in ('model', 'build')),
  name text not null,
  size_bytes integer not null,
  -- Rendered when a product first needs it as a cover.
  picture_id text collate "C" references media,
  unique (storage_key, position)
);

-- The last two follow the latest release. They are kept here so that pages and cards need no further query.
alter table products
  add column preview_enabled boolean not null default true,
  add column has_preview boolean not null default false,
  add column rendered_picture_id text collate "C" references media;
