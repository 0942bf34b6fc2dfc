-- A row is written before its provider is called, and its id is the idempotency key of that call.
create table payments (
  id text collate "C" primary key,
  provider text not null check (provider in ('stripe', 'paypal')),
  -- What is being paid for, in the terms of whoever asked for the payment.
  reference text collate "C" not null,
  amount_cents integer not null check (amount_cents > 0),
  status text not null
    check (status in ('open', 'declined', 'processing', 'paid', 'failed', 'closed', 'mismatched')),
  -- Stripe's Checkout Session, or PayPal's order.
  checkout_id text,
  -- Stripe's PaymentIntent, or PayPal's capture.
  charge_id text,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (provider, checkout_id),
  unique (provider, charge_id),
  check (status <> 'paid' or charge_id is not null)
);
create index payments_unsettled on payments (id) where status in ('open', 'declined', 'processing');

create table payment_refunds (
  id text collate "C" primary key,
  payment_id text collate "C" not null references payments,
  amount_cents integer not null check (amount_cents > 0),
  status text not null check (status in ('pending', 'succeeded', 'failed')),
  provider_refund_id text unique,
  failure text,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index payment_refunds_payment on payment_refunds (payment_id);
create index payment_refunds_pending on payment_refunds (id) where status = 'pending';

-- Every verified webhook, once.
create table payment_events (
  provider text not null,
  id text not null,
  type text not null,
  payment_id text collate "C" references payments,
  body text not null,
  received_at timestamptz not null,
  primary key (provider, id)
);
