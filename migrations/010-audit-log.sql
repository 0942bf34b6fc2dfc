-- Who changed what in a studio. It has no foreign keys, because an entry outlives what it is about.
create table activity (
  id text collate "C" primary key,
  studio_id text collate "C" not null,
  actor_id text collate "C" not null,
  action text not null,
  subject_id text not null,
  -- As it was called at the time.
  subject_name text not null,
  detail text not null,
  created_at timestamptz not null
);
create index activity_studio on activity (studio_id, created_at, id);
