alter table ledger_postings
  drop constraint ledger_postings_kind_check,
  add constraint ledger_postings_kind_check check (kind in (
    'sale', 'provider_fee', 'refund', 'refund_reversal', 'dispute', 'dispute_fee', 'dispute_reversal',
    'payout', 'payout_sent', 'payout_return', 'payout_fee', 'plan_payment', 'top_up', 'withdrawal'
  ));
create index ledger_postings_posted_at on ledger_postings (posted_at);

alter table ledger_entries
  drop constraint ledger_entries_account_check,
  add constraint ledger_entries_account_check check (account in (
    'cash', 'studio_earnings', 'payouts_in_transit', 'refunds_due', 'tax_due', 'commission', 'plan_revenue',
    'provider_fees', 'platform_coupons', 'dispute_losses', 'operator_funds'
  ));

-- A row lasts from a handler's failure on a webhook until it succeeds on it.
create table payment_event_failures (
  provider text not null,
  event_id text not null,
  handler text not null,
  error text not null,
  attempts integer not null,
  failed_at timestamptz not null,
  primary key (provider, event_id, handler),
  foreign key (provider, event_id) references payment_events on delete cascade
);
