-- Null until the provider has said what it kept.
alter table payments add column fee_cents integer check (fee_cents >= 0);
create index payments_without_fee on payments (id) where status = 'paid' and fee_cents is null;

-- Each provider's own record of the operator's balance, as its listing gives it.
create table provider_transactions (
  provider text not null,
  id text collate "C" not null,
  category text not null
    check (category in ('payment', 'fee', 'refund', 'dispute', 'payout', 'bank', 'other')),
  -- After the provider's fee, and negative when money left.
  net_cents bigint not null,
  happened_at timestamptz not null,
  primary key (provider, id)
);

-- The latest comparison of the books with each provider's record.
create table reconciliations (
  provider text primary key,
  tried_at timestamptz not null,
  -- Why the latest try could not read the record. The other columns then hold the last one that could.
  failure text,
  complete_until timestamptz,
  comparisons jsonb not null
);
