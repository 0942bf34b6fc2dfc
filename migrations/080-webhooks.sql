create table webhooks (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  url text not null,
  format text not null check (format in ('json', 'discord')),
  events text[] not null,
  enabled boolean not null,
  -- Signing needs the secret itself, so it cannot be stored hashed.
  secret text not null,
  created_at timestamptz not null
);
create index webhooks_studio on webhooks (studio_id);

create table webhook_deliveries (
  id text collate "C" primary key,
  webhook_id text collate "C" not null references webhooks on delete cascade,
  event text not null,
  -- The order or release that it tells of, so that none is announced twice. A test has none.
  subject_id text,
  body text not null,
  status text not null check (status in ('pending', 'delivered', 'failed')),
  attempts jsonb not null default '[]',
  next_attempt_at timestamptz,
  created_at timestamptz not null,
  unique (webhook_id, event, subject_id),
  check ((status = 'pending') = (next_attempt_at is not null))
);
create index webhook_deliveries_log on webhook_deliveries (webhook_id, id);
create index webhook_deliveries_due on webhook_deliveries (next_attempt_at) where status = 'pending';
create index webhook_deliveries_created_at on webhook_deliveries (created_at);
