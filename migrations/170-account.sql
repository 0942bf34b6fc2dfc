alter table users
  add column privacy text not null default 'PUBLIC' check (privacy in ('PUBLIC', 'PRIVATE')),
  -- Further emails, phones, addresses and custom fields. Only the member reads them, and always whole.
  add column details jsonb not null default '{"emails": [], "phones": [], "addresses": [], "customFields": []}',
  -- Set while a deletion waits out its grace period.
  add column erase_at timestamptz;
create index users_erase_at on users (erase_at) where erase_at is not null;

create table former_user_slugs (
  slug text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade
);
create index former_user_slugs_user_id on former_user_slugs (user_id);
