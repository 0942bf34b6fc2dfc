create extension if not exists pg_trgm;

-- One row, written at the first start. A demo and a real shop never share a database.
create table shop (
  only_row boolean primary key default true check (only_row),
  is_demo boolean not null,
  created_at timestamptz not null
);

create table idempotency_keys (
  user_id text not null,
  key text not null,
  request_hash text not null,
  -- Null while the first request is still running.
  reply jsonb,
  created_at timestamptz not null,
  primary key (user_id, key)
);
create index idempotency_keys_created_at on idempotency_keys (created_at);

create table settings (
  name text primary key,
  value jsonb not null
);
