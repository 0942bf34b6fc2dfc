create table orders (
  id text collate "C" primary key,
  buyer_id text collate "C" not null references users,
  status text not null check (
    status in ('pending', 'paid', 'failed', 'expired', 'partially_refunded', 'refunded', 'disputed', 'charged_back')
  ),
  total_cents integer not null check (total_cents >= 0),
  payment_id text collate "C" unique references payments,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  paid_at timestamptz,
  check ((total_cents = 0) = (payment_id is null)),
  check ((paid_at is null) = (status in ('pending', 'failed', 'expired')))
);
create index orders_buyer on orders (buyer_id, id);
create index orders_paid_at on orders (paid_at);

-- Names, price and commission are frozen at checkout.
create table order_lines (
  id text collate "C" primary key,
  order_id text collate "C" not null references orders,
  position integer not null,
  product_id text collate "C" not null references products,
  variant_id text collate "C" not null references variants,
  studio_id text collate "C" not null references studios,
  product_name text not null,
  -- Null if the product had only one edition.
  variant_name text,
  total_cents integer not null check (total_cents >= 0),
  commission_basis_points integer not null check (commission_basis_points between 0 and 10000),
  commission_cents integer not null check (commission_cents between 0 and total_cents),
  refunded_cents integer not null default 0 check (refunded_cents between 0 and total_cents),
  -- Set once the line is paid and granted. These lines, and no others, are sales.
  sold_at timestamptz,
  -- Why a paid line was not granted. Its money goes back to the buyer.
  refusal text check (refusal in ('owned', 'sold-out')),
  unique (order_id, position),
  unique (order_id, variant_id),
  check (sold_at is null or refusal is null)
);
create index order_lines_studio_sales on order_lines (studio_id, sold_at) where sold_at is not null;
create index order_lines_product_sales on order_lines (product_id) where sold_at is not null;
create index order_lines_sold_at on order_lines (sold_at) where sold_at is not null;

create table order_refund_lines (
  refund_id text collate "C" not null references payment_refunds,
  order_line_id text collate "C" not null references order_lines,
  amount_cents integer not null check (amount_cents > 0),
  primary key (refund_id, order_line_id)
);
