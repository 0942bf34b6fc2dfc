create table factors (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  type text not null check (type in ('TOTP', 'WEBAUTHN', 'EMAIL', 'SMS', 'CALL', 'PUSH')),
  -- A passkey's name, or a phone number.
  label text not null,
  -- An authenticator's secret, or a passkey's public key.
  secret text,
  credential_id text collate "C" unique,
  -- The last time step or signature count that was accepted. Only a later one is.
  counter bigint not null default 0,
  created_at timestamptz not null,
  last_used_at timestamptz
);
create index factors_user_id on factors (user_id);
create unique index factors_one_of_a_type on factors (user_id, type) where type <> 'WEBAUTHN';

-- What a paused sign-in may be finished with.
create table factor_demands (
  token_hash text collate "C" primary key references pending_logins (token_hash) on delete cascade,
  types text[] not null,
  vouched_by text collate "C" references oauth_clients on delete cascade,
  is_denied boolean not null default false
);

create table factor_challenges (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  -- The paused sign-in's token hash, or the id of the session that is setting a factor up.
  subject text collate "C" not null,
  type text not null,
  -- A code's hash, what a passkey signs, a number to match, or an authenticator's secret until it is confirmed.
  secret text not null,
  phone text,
  user_agent text not null,
  ip_address text not null,
  status text not null default 'open' check (status in ('open', 'approved', 'closed')),
  wrong_guesses integer not null default 0,
  created_at timestamptz not null
);
create index factor_challenges_user_id on factor_challenges (user_id);
create index factor_challenges_phone on factor_challenges (phone) where phone is not null;

create table wrong_factor_codes (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  created_at timestamptz not null
);
create index wrong_factor_codes_user_id on wrong_factor_codes (user_id);

create table recovery_codes (
  user_id text collate "C" not null references users on delete cascade,
  code_hash text collate "C" not null,
  primary key (user_id, code_hash)
);

create table remembered_devices (
  token_hash text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  expires_at timestamptz not null
);
create index remembered_devices_user_id on remembered_devices (user_id);

alter table studios add column requires_factors boolean not null default false;
