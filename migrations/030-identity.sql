create table users (
  id text collate "C" primary key,
  -- Trimmed and in lower case.
  email text not null unique,
  email_verified_at timestamptz,
  -- Null until the member has chosen a password.
  password_hash text,
  nickname text not null,
  slug text collate "C" not null unique,
  photo_id text collate "C" references media,
  cover_id text collate "C" references media,
  site_role text not null default 'member' check (site_role in ('member', 'moderator', 'admin')),
  status text not null check (status in ('pending', 'active', 'blocked', 'deleted')),
  created_at timestamptz not null,
  updated_at timestamptz not null
);

-- One sign-in on one device. Deleting it ends every token issued under it.
create table sessions (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index sessions_user_id on sessions (user_id);

create table session_tokens (
  token_hash text collate "C" primary key,
  session_id text collate "C" not null references sessions on delete cascade,
  kind text not null check (kind in ('session', 'access', 'refresh', 'ticket')),
  -- Shared by the tokens that descend from one authorization code.
  grant_id text collate "C",
  expires_at timestamptz not null,
  used_at timestamptz
);
create index session_tokens_session_id on session_tokens (session_id);

create table oauth_grants (
  id text collate "C" primary key,
  session_id text collate "C" not null references sessions on delete cascade,
  client_id text not null,
  redirect_uri text not null,
  code_challenge text not null,
  code_hash text collate "C" not null unique,
  code_expires_at timestamptz not null,
  code_used_at timestamptz
);
create index oauth_grants_session_id on oauth_grants (session_id);

alter table session_tokens add foreign key (grant_id) references oauth_grants on delete cascade;
create index session_tokens_grant_id on session_tokens (grant_id);

-- A sign-in whose password was right, and which waits for a further step.
create table pending_logins (
  token_hash text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  expires_at timestamptz not null
);
create index pending_logins_user_id on pending_logins (user_id);

-- Only a member's newest code counts; the older ones are kept to limit how many are sent.
create table email_codes (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  code_hash text not null,
  wrong_guesses integer not null default 0,
  created_at timestamptz not null
);
create index email_codes_user_id on email_codes (user_id);

create table failed_logins (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  created_at timestamptz not null
);
create index failed_logins_user_id on failed_logins (user_id, created_at);

create table recovery_tokens (
  user_id text collate "C" primary key references users on delete cascade,
  token_hash text collate "C" not null unique,
  expires_at timestamptz not null
);

create table api_tokens (
  id text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  name text not null,
  token_hash text collate "C" not null unique,
  -- The token's last characters, by which its owner recognises it.
  hint text not null,
  scopes text[] not null check (cardinality(scopes) > 0),
  created_at timestamptz not null,
  expires_at timestamptz,
  last_used_at timestamptz
);
create index api_tokens_user_id on api_tokens (user_id);
