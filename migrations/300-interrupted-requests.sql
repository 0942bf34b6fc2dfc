alter table idempotency_keys
  -- Names the request that holds the key, so that one which lost it cannot commit.
  add column attempt text,
  -- Renewed while that request runs.
  add column held_until timestamptz,
  -- Set in the same commit as the request's change. Of older keys that is unknown, so they count as changed.
  add column has_changed boolean not null default true;
