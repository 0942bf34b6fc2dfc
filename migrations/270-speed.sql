create sequence pages_version;
select nextval('pages_version');

-- A studio's balance as the sum of a few rows. Each posting appends its share, so that no two sales wait for
-- each other, and a schedule folds together the rows whose hold is over.
create table balance_parts (
  studio_id text collate "C" not null,
  available_at timestamptz not null,
  owed_cents bigint not null,
  paid_out_cents bigint not null
);
create index balance_parts_studio on balance_parts (studio_id);

insert into balance_parts
select studio_id, available_at, -sum(amount_cents),
  coalesce(sum(amount_cents) filter (where kind in ('payout', 'payout_return')), 0)
from ledger_entries join ledger_postings on id = posting_id
where studio_id is not null
group by 1, 2;

-- Refunded lines too, which `sales` leaves out.
alter table sales_days add column lines integer not null default 0;
update sales_days set lines = counted.lines
from (
  select studio_id, (sold_at at time zone 'UTC')::date as day, product_id, count(*) as lines
  from order_lines where sold_at < (select covers_until from sales_rollup) group by 1, 2, 3
) counted
where (sales_days.studio_id, sales_days.day, sales_days.product_id) = (counted.studio_id, counted.day, counted.product_id);
