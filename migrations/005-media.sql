create table media (
  id text collate "C" primary key,
  kind text not null check (kind in ('image', 'video', 'audio', 'document', 'zip')),
  content_type text not null,
  extension text not null,
  width integer,
  height integer,
  size_bytes bigint not null,
  created_at timestamptz not null,
  check ((kind = 'image') = (width is not null and height is not null))
);
