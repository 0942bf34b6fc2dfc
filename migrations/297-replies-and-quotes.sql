alter table reviews add column is_reply_hidden boolean not null default false;

-- The member whose name or words a notice repeats. Erasing them removes it.
alter table notices add column quoted_id text collate "C" references users;
create index notices_quoted on notices (quoted_id) where quoted_id is not null;
