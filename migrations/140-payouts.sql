-- An account counts only while the member who named it owns the studio.
create table payout_accounts (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  owner_id text collate "C" not null references users,
  provider text not null check (provider in ('stripe', 'paypal')),
  -- Stripe's connected account, or the PayPal address.
  destination text,
  status text not null check (status in ('onboarding', 'active', 'restricted', 'refused')),
  is_chosen boolean not null,
  chosen_at timestamptz not null,
  unique (studio_id, owner_id, provider),
  check (status = 'onboarding' or destination is not null)
);
create unique index payout_accounts_chosen on payout_accounts (studio_id) where is_chosen;
create index payout_accounts_destination on payout_accounts (destination);

-- A row is written before its provider is called, and the provider knows the payout by its id.
create table payouts (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  provider text not null check (provider in ('stripe', 'paypal')),
  destination text not null,
  amount_cents bigint not null check (amount_cents > 0),
  returned_cents bigint not null default 0 check (returned_cents between 0 and amount_cents),
  status text not null check (
    status in ('sending', 'waiting', 'sent', 'unclaimed', 'paid', 'bank_failed', 'failed', 'returned', 'cancelled')
  ),
  is_scheduled boolean not null,
  -- Stripe's transfer, or PayPal's batch.
  provider_payout_id text,
  failure text,
  -- How often the provider has said that its balance is too low.
  refusals integer not null default 0,
  -- The first call of which it is not known whether it paid.
  in_doubt_since timestamptz,
  -- One worker at a time sends a payout.
  claimed_until timestamptz,
  revision integer not null default 0,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (provider, provider_payout_id)
);
create index payouts_studio on payouts (studio_id, id);
create index payouts_destination on payouts (destination);
create index payouts_status on payouts (status, updated_at);
create unique index payouts_one_unsent on payouts (studio_id) where status in ('sending', 'waiting');

create table plan_subscriptions (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  subscriber_id text collate "C" not null references users,
  price_cents integer not null check (price_cents > 0),
  status text not null check (status in ('checkout', 'abandoned', 'active', 'past_due', 'ended')),
  checkout_id text unique,
  customer_id text,
  provider_subscription_id text unique,
  is_cancelling boolean not null default false,
  paid_until timestamptz,
  -- Sales get Premium's terms before this moment, which allows time for a late renewal.
  premium_until timestamptz,
  revision integer not null default 0,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index plan_subscriptions_studio on plan_subscriptions (studio_id);
create unique index plan_subscriptions_one_live on plan_subscriptions (studio_id)
  where status in ('checkout', 'active', 'past_due');

create table plan_payments (
  -- Stripe's invoice.
  id text collate "C" primary key,
  subscription_id text collate "C" not null references plan_subscriptions,
  amount_cents integer not null check (amount_cents >= 0),
  fee_cents integer not null,
  invoice_url text,
  paid_at timestamptz not null,
  period_ends_at timestamptz not null
);
create index plan_payments_subscription on plan_payments (subscription_id);
