-- When the provider was last asked about the payment's refunds and disputes.
alter table payments add column checked_at timestamptz;
create index payments_recheck on payments (checked_at nulls first) where status = 'paid';

-- A dispute as its provider tells it. The four sums of money moved only ever grow.
create table payment_disputes (
  id text collate "C" primary key,
  payment_id text collate "C" not null references payments,
  provider_dispute_id text not null,
  status text not null check (status in ('inquiry', 'open', 'won', 'lost')),
  reason text not null,
  amount_cents integer not null check (amount_cents > 0),
  withdrawn_cents integer not null,
  returned_cents integer not null,
  fee_cents integer not null,
  returned_fee_cents integer not null,
  -- Null unless the provider is waiting for evidence.
  respond_by timestamptz,
  evidence text,
  evidence_sent_at timestamptz,
  opened_at timestamptz not null,
  unique (payment_id, provider_dispute_id)
);

alter table orders add column refundable_until timestamptz;
update orders set refundable_until = paid_at + interval '14 days';

alter table order_lines
  -- Its shares of the disputes that are open or lost. A bank may dispute money that was already refunded.
  add column disputed_cents integer not null default 0 check (disputed_cents >= 0),
  -- How much of the studio's earnings refunds and disputes have taken back.
  add column reversed_earnings_cents integer not null default 0 check (reversed_earnings_cents >= 0),
  -- Either of these ends the licence. The first is set only by a refund of the whole line.
  add column refunded_at timestamptz,
  add column charged_back_at timestamptz;

-- A refund is booked when it is granted. Its status says how far the books have followed the provider since.
create table order_refunds (
  id text collate "C" primary key,
  order_id text collate "C" not null references orders,
  -- Null if the buyer paid nothing for its lines.
  payment_refund_id text collate "C" unique references payment_refunds,
  origin text not null check (origin in ('studio', 'admin', 'provider', 'undelivered', 'upgrade')),
  actor_id text collate "C" references users,
  reason text not null,
  status text not null check (status in ('pending', 'succeeded', 'failed')),
  created_at timestamptz not null,
  -- When buyer and studio were told, which waits until the provider has accepted it.
  announced_at timestamptz
);
create index order_refunds_order on order_refunds (order_id);

insert into order_refunds (id, order_id, payment_refund_id, origin, reason, status, created_at, announced_at)
select refund.id, orders.id, refund.id, 'undelivered', '',
  case when posting.id is not null then 'succeeded' when refund.status = 'failed' then 'failed' else 'pending' end,
  refund.created_at, posting.posted_at
from payment_refunds refund
join orders on orders.payment_id = refund.payment_id
left join ledger_postings posting on posting.idempotency_key = 'refund:' || refund.id;

update order_lines set refunded_cents = total_cents, refunded_at = refund.created_at
from order_refund_lines share join order_refunds refund on refund.id = share.refund_id
where share.order_line_id = order_lines.id and refund.status <> 'failed';

alter table order_refund_lines
  drop constraint order_refund_lines_refund_id_fkey,
  add foreign key (refund_id) references order_refunds,
  drop constraint order_refund_lines_amount_cents_check,
  add check (amount_cents >= 0);
create index order_refund_lines_line on order_refund_lines (order_line_id);

-- How far the books have followed a dispute.
create table order_disputes (
  id text collate "C" primary key references payment_disputes,
  order_id text collate "C" not null references orders,
  status text not null check (status in ('open', 'won', 'lost')),
  withdrawn_cents integer not null,
  returned_cents integer not null,
  fee_cents integer not null,
  returned_fee_cents integer not null
);
create index order_disputes_order on order_disputes (order_id);

create table order_dispute_lines (
  dispute_id text collate "C" not null references order_disputes,
  order_line_id text collate "C" not null references order_lines,
  amount_cents integer not null check (amount_cents > 0),
  primary key (dispute_id, order_line_id)
);

create table refund_requests (
  id text collate "C" primary key,
  order_line_id text collate "C" not null unique references order_lines,
  studio_id text collate "C" not null references studios,
  buyer_id text collate "C" not null references users,
  status text not null check (status in ('open', 'refused', 'escalated', 'granted', 'rejected')),
  reason text not null,
  -- The studio's words, and the admin's.
  answer text,
  ruling text,
  refund_id text collate "C" references order_refunds,
  created_at timestamptz not null,
  escalated_at timestamptz
);
create index refund_requests_studio on refund_requests (studio_id, id);
create index refund_requests_buyer on refund_requests (buyer_id);
create index refund_requests_escalated on refund_requests (id) where escalated_at is not null;
