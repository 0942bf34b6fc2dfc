alter table sessions
  add column user_agent text not null default '',
  add column ip_address text not null default '',
  add column last_used_at timestamptz,
  -- When the member last proved who they are. Null where a trusted client vouched for them.
  add column proved_at timestamptz;
update sessions set last_used_at = created_at, proved_at = created_at;
alter table sessions alter column last_used_at set not null;

-- The step that the sign-in waits for. Its token is good for no other.
alter table pending_logins add column state text not null default 'EMAIL_VERIFICATION_REQUIRED';

create table oauth_clients (
  id text collate "C" primary key,
  name text not null,
  secret_hash text collate "C" not null unique,
  redirect_uris text[] not null,
  -- A trusted client may sign members in by its own word.
  is_trusted boolean not null,
  created_at timestamptz not null
);

-- The trusted client that vouched for this sign-in, which ends when the client is removed.
alter table sessions add column client_id text collate "C" references oauth_clients on delete cascade;
create index sessions_client_id on sessions (client_id) where client_id is not null;

-- A trusted client's grant begins without a code.
alter table oauth_grants
  alter column redirect_uri drop not null,
  alter column code_challenge drop not null,
  alter column code_hash drop not null,
  alter column code_expires_at drop not null;

create table discord_accounts (
  discord_id text collate "C" primary key,
  user_id text collate "C" not null unique references users on delete cascade,
  username text not null,
  created_at timestamptz not null
);

-- The key is a hash of what is counted and for whom, so that no address is kept.
create table rate_counters (
  key text collate "C" primary key,
  count integer not null,
  expires_at timestamptz not null
);

create table spent_captchas (
  challenge text collate "C" primary key,
  expires_at timestamptz not null
);

create table signing_keys (
  purpose text collate "C" primary key,
  secret text not null
);
insert into signing_keys values ('captcha', gen_random_uuid()::text || gen_random_uuid()::text);
