create table coupons (
  id text collate "C" primary key,
  -- In capitals and without spaces. A buyer gives nothing but the code, so no two studios share one.
  code text collate "C" not null unique,
  -- Null for a site-wide coupon, which the platform pays for.
  studio_id text collate "C" references studios,
  product_id text collate "C" references products,
  percent_off integer check (percent_off between 1 and 100),
  amount_off_cents integer check (amount_off_cents > 0),
  minimum_cents integer not null check (minimum_cents >= 0),
  cap_cents integer check (cap_cents > 0),
  starts_at timestamptz not null,
  ends_at timestamptz,
  max_uses integer check (max_uses > 0),
  max_uses_per_buyer integer check (max_uses_per_buyer > 0),
  budget_cents integer check (budget_cents > 0),
  -- These count the uses that hold a place, but only under a limit: using an unlimited coupon never writes this row.
  uses_taken integer not null default 0 check (uses_taken >= 0),
  cents_taken bigint not null default 0 check (cents_taken >= 0),
  created_at timestamptz not null,
  check ((percent_off is null) <> (amount_off_cents is null)),
  constraint coupons_never_overused check (uses_taken <= max_uses and cents_taken <= budget_cents)
);
create index coupons_studio on coupons (studio_id, id);

-- One row for an order, however many studios it spans.
create table coupon_uses (
  order_id text collate "C" primary key,
  coupon_id text collate "C" not null references coupons,
  buyer_id text collate "C" not null references users,
  discount_cents integer not null check (discount_cents >= 0),
  -- False once the reservation is given up, and for a late payment that found no place left.
  holds_place boolean not null,
  -- Which of a buyer's permitted uses this is, from 1. Null without such a limit, or without a place.
  buyer_slot integer check (buyer_slot is null or holds_place),
  expires_at timestamptz not null,
  used_at timestamptz,
  unique (coupon_id, buyer_id, buyer_slot)
);
create index coupon_uses_reserved on coupon_uses (coupon_id, expires_at) where holds_place and used_at is null;

create table scheduled_sales (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  name text not null,
  percent_off integer not null check (percent_off between 1 and 100),
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at >= starts_at),
  -- When its products' cards are next out of date: its start, then its end, then never.
  relist_at timestamptz,
  created_at timestamptz not null
);
create index scheduled_sales_studio on scheduled_sales (studio_id, starts_at);
create index scheduled_sales_relist_at on scheduled_sales (relist_at) where relist_at is not null;

-- Fixed when the sale is scheduled, so that raising a regular price afterwards does not raise these.
create table sale_prices (
  sale_id text collate "C" not null references scheduled_sales on delete cascade,
  variant_id text collate "C" not null references variants,
  price_cents integer not null check (price_cents >= 0),
  primary key (sale_id, variant_id)
);
create index sale_prices_variant on sale_prices (variant_id);

-- The regular prices at which an edition could be bought. A draft's prices are no part of it.
create table price_history (
  variant_id text collate "C" not null references variants,
  price_cents integer not null,
  since timestamptz not null,
  until timestamptz
);
create index price_history_variant on price_history (variant_id, until);
create unique index price_history_current on price_history (variant_id) where until is null;

insert into price_history (variant_id, price_cents, since)
select variants.id, variants.price_cents, products.updated_at
from variants join products on products.id = product_id
where products.visible and variants.visible and retired_at is null;

-- The cheapest sale that lowers an edition's price at a moment, if any. Cards, product pages and checkout
-- all read it here, so they cannot disagree. The previous price is the lowest of the 30 days before the
-- sale, earlier sales included, and null unless that was higher.
create function running_sale(edition_id text, moment timestamptz)
returns table (sale_id text, sale_price_cents integer, previous_price_cents integer, sale_ends_at timestamptz)
language sql stable as $$
  select sale.id, offer.price_cents, case when earlier.lowest > offer.price_cents then earlier.lowest end, sale.ends_at
  from sale_prices offer
  join scheduled_sales sale on sale.id = offer.sale_id
  join variants edition on edition.id = offer.variant_id
  cross join lateral (
    select min(price_cents) as lowest from (
      select price_cents, since, until from price_history where variant_id = offer.variant_id
      union all
      select price_cents, starts_at, ends_at from sale_prices join scheduled_sales on id = sale_prices.sale_id
      where variant_id = offer.variant_id and starts_at < sale.starts_at
    ) asked
    where since <= sale.starts_at and coalesce(until, 'infinity') > sale.starts_at - interval '720 hours'
  ) earlier
  where offer.variant_id = edition_id and sale.starts_at <= moment and moment < sale.ends_at
    and offer.price_cents < edition.price_cents
  order by offer.price_cents, sale.ends_at desc
  limit 1
$$;

update listing_cards set card = (card::jsonb || '{"kind": "download", "originalPrice": null}')::json;

create table bundle_parts (
  bundle_id text collate "C" not null references products,
  product_id text collate "C" not null references products,
  variant_id text collate "C" not null references variants,
  position integer not null,
  primary key (bundle_id, product_id)
);
create index bundle_parts_product on bundle_parts (product_id);

alter table entitlements
  add column licence_key text collate "C" not null unique default upper(gen_random_uuid()::text),
  -- In place of user_id, until a member has proved that this address is theirs.
  add column waiting_email text,
  -- The address to which a studio gave this licence for nothing. Such a licence has no order.
  add column granted_to text,
  alter column user_id drop not null,
  alter column order_id drop not null,
  alter column order_line_id drop not null,
  add check ((user_id is null) <> (waiting_email is null)),
  add check ((order_id is null) = (order_line_id is null));
create unique index entitlements_waiting on entitlements (waiting_email, variant_id)
  where waiting_email is not null and revoked_at is null;
create index entitlements_granted on entitlements (product_id, id) where order_id is null;

-- A trigger, so that however an address comes to be verified, what waited for it arrives in that commit.
-- A licence for an edition that the member already owns keeps waiting.
create function claim_waiting_entitlements() returns trigger language plpgsql as $$
begin
  update entitlements waiting set user_id = new.id, waiting_email = null
  where waiting_email = new.email and (revoked_at is not null or not exists (
    select from entitlements where user_id = new.id and variant_id = waiting.variant_id and revoked_at is null));
  return null;
end
$$;
create trigger users_claim_entitlements after insert or update of email, email_verified_at on users
  for each row when (new.email_verified_at is not null) execute function claim_waiting_entitlements();
