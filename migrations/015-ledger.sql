create table ledger_postings (
  id text collate "C" primary key,
  idempotency_key text not null unique,
  kind text not null check (kind in ('sale', 'refund', 'payout')),
  -- What caused the movement, such as an order's id.
  reference text collate "C" not null,
  entry_count integer not null check (entry_count >= 2),
  posted_at timestamptz not null
);
create index ledger_postings_reference on ledger_postings (reference);

-- An account is a name, not a row, so that no two sales ever wait for each other.
create table ledger_entries (
  posting_id text collate "C" not null references ledger_postings,
  position integer not null,
  account text not null check (account in ('cash', 'commission', 'studio_earnings', 'refunds_due')),
  provider text,
  studio_id text collate "C",
  order_line_id text collate "C",
  -- A debit is positive, a credit negative.
  amount_cents bigint not null check (amount_cents <> 0),
  -- Earnings are pending before this moment and available from it on.
  available_at timestamptz,
  primary key (posting_id, position),
  check ((account = 'cash') = (provider is not null)),
  check ((account = 'studio_earnings') = (studio_id is not null)),
  check ((account = 'studio_earnings') = (available_at is not null))
);
create index ledger_entries_studio on ledger_entries (studio_id) where studio_id is not null;
create index ledger_entries_order_line on ledger_entries (order_line_id) where order_line_id is not null;

-- Counting the entries also keeps a later transaction from adding a balanced pair to an old posting.
create function ledger_require_balance() returns trigger language plpgsql as $$
declare
  checked_id text := to_jsonb(new) ->> tg_argv[0];
begin
  if not exists (
    select from ledger_entries where posting_id = checked_id
    having sum(amount_cents) = 0 and count(*) = (select entry_count from ledger_postings where id = checked_id)
  ) then
    raise exception 'Posting % does not balance.', checked_id using errcode = 'check_violation';
  end if;
  return null;
end $$;

create constraint trigger balanced after insert on ledger_postings
  deferrable initially deferred for each row execute function ledger_require_balance('id');
create constraint trigger balanced after insert on ledger_entries
  deferrable initially deferred for each row execute function ledger_require_balance('posting_id');

create function ledger_refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'The ledger is append-only: post a reversal instead.' using errcode = 'restrict_violation';
end $$;

create trigger append_only before update or delete or truncate on ledger_postings
  for each statement execute function ledger_refuse_change();
create trigger append_only before update or delete or truncate on ledger_entries
  for each statement execute function ledger_refuse_change();
