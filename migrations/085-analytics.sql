-- A member's own pages and cards. Without a row they have the standard ones.
create table dashboards (
  studio_id text collate "C" not null,
  user_id text collate "C" not null,
  pages jsonb not null,
  primary key (studio_id, user_id),
  foreign key (studio_id, user_id) references studio_members on delete cascade
);

-- Views are kept only as daily counts: nothing here is about a visitor. Days are in UTC.
create table view_days (
  studio_id text collate "C" not null,
  day date not null,
  product_id text collate "C" not null,
  views integer not null,
  primary key (studio_id, day, product_id)
);

create table referrer_days (
  studio_id text collate "C" not null,
  day date not null,
  source text collate "C" not null,
  views integer not null,
  primary key (studio_id, day, source)
);

-- The order lines sold before sales_rollup.covers_until, summed. Later ones are read as they are.
create table sales_days (
  studio_id text collate "C" not null,
  day date not null,
  product_id text collate "C" not null,
  sales integer not null,
  revenue_cents bigint not null,
  earnings_cents bigint not null,
  primary key (studio_id, day, product_id)
);
create index sales_days_day on sales_days (day);

create table sales_rollup (
  only_row boolean primary key default true check (only_row),
  covers_until timestamptz not null
);
insert into sales_rollup (covers_until) values ('1970-01-01Z');
