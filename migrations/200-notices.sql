create table notices (
  id text collate "C" primary key,
  user_id text collate "C" not null references users,
  -- Names the event, so that a member hears of it once however often it is announced.
  key text collate "C" not null,
  kind text not null,
  title text not null,
  body text not null,
  url text not null,
  -- False where the member wants this kind by mail alone, or not at all.
  is_in_bell boolean not null,
  created_at timestamptz not null,
  read_at timestamptz,
  -- Set while its mail waits for a batch.
  mail_due_at timestamptz,
  mail_attempts smallint not null default 0,
  unique (key, user_id)
);
create index notices_user on notices (user_id, created_at, id);
create index notices_unread on notices (user_id) where is_in_bell and read_at is null;
create index notices_mail_due on notices (mail_due_at) where mail_due_at is not null;

-- A kind without a row goes to the bell and by mail.
create table notice_preferences (
  user_id text collate "C" not null references users,
  kind text not null,
  in_bell boolean not null,
  by_mail boolean not null,
  primary key (user_id, kind)
);

-- Kept as it is, since every mail repeats it. All that it can do is stop mail.
create table unsubscribe_tokens (
  user_id text collate "C" primary key references users,
  token text collate "C" not null unique
);
