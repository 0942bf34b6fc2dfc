alter table orders
  add column coupon_id text collate "C",
  add column coupon_code text,
  -- Part of the total. It is known only once the buyer has given the provider an address and paid.
  add column tax_cents integer not null default 0 check (tax_cents between 0 and total_cents),
  add column receipt_number integer unique,
  -- A gift's recipient as the buyer named them: an email address, or "@" and a tag.
  add column gift_to text,
  add column gift_message text,
  add check ((coupon_id is null) = (coupon_code is null));

update orders set receipt_number = numbered.number
from (select id, row_number() over (order by paid_at, id) as number from orders where paid_at is not null) numbered
where numbered.id = orders.id;

alter table order_lines
  add column list_price_cents integer,
  add column sale_discount_cents integer not null default 0 check (sale_discount_cents >= 0),
  add column upgrade_credit_cents integer not null default 0 check (upgrade_credit_cents >= 0),
  add column bundle_discount_cents integer not null default 0 check (bundle_discount_cents >= 0),
  -- The line's share of a coupon, by who pays for it.
  add column studio_discount_cents integer not null default 0 check (studio_discount_cents >= 0),
  add column platform_discount_cents integer not null default 0 check (platform_discount_cents >= 0),
  add column tax_cents integer not null default 0 check (tax_cents between 0 and total_cents),
  add column bundle_id text collate "C" references products,
  add column bundle_name text,
  -- The edition that earned the upgrade credit, and the line that bought it unless the studio gave it away.
  add column upgrades_variant_id text collate "C" references variants,
  add column upgrades_line_id text collate "C" references order_lines,
  add column fee_bearer text not null default 'platform' check (fee_bearer in ('platform', 'studio')),
  -- Who gets the licence. Null for a gift to an address that has no account.
  add column holder_id text collate "C" references users,
  -- What the studio sold the line for, and so what commission is taken on.
  add column gross_cents integer not null generated always as (total_cents - tax_cents + platform_discount_cents) stored;

update order_lines set list_price_cents = order_lines.total_cents, holder_id = orders.buyer_id
from orders where orders.id = order_id;

alter table order_lines
  alter column list_price_cents set not null,
  -- This kept commission within the total, which a site-wide coupon can now bring under it.
  drop constraint order_lines_check,
  add constraint order_lines_commission_check check (commission_cents between 0 and gross_cents),
  add constraint order_lines_price_check check (
    gross_cents = list_price_cents - sale_discount_cents - upgrade_credit_cents - bundle_discount_cents - studio_discount_cents
  ),
  drop constraint order_lines_refusal_check,
  add constraint order_lines_refusal_check check (refusal in ('owned', 'sold-out', 'upgrade-lapsed'));
create index order_lines_upgrades on order_lines (upgrades_line_id) where upgrades_line_id is not null;
