-- The audit log also holds what the site's staff do, some of which concerns no studio.
alter table activity
  alter column studio_id drop not null,
  add column is_by_staff boolean not null default false;
update activity set is_by_staff = true where action in ('studio.approved', 'studio.suspended', 'studio.restored');
create index activity_staff on activity (created_at, id) where is_by_staff;

alter table users
  add column block_reason text,
  add column is_profile_hidden boolean not null default false;

-- A hidden comment counts as deleted, but keeps its text for a restore.
alter table comments
  add column is_hidden boolean not null default false,
  add check (not is_hidden or deleted_at is not null);
alter table reviews add column is_hidden boolean not null default false;

alter table products
  add column hidden_reason text,
  -- While this is set, the product's licences stay on record but open nothing.
  add column takedown_reason text,
  -- The shop unlisted it, not its studio, and lists it again once nothing stands in the way.
  add column is_paused boolean not null default false,
  add check (not visible or (hidden_reason is null and takedown_reason is null and not is_paused));
create index products_restricted on products (studio_id) where hidden_reason is not null or takedown_reason is not null;

alter table order_lines
  drop constraint order_lines_refusal_check,
  add constraint order_lines_refusal_check check (refusal in ('owned', 'sold-out', 'upgrade-lapsed', 'withdrawn'));

create table reports (
  id text collate "C" primary key,
  target_kind text not null,
  target_id text collate "C" not null,
  reporter_id text collate "C" not null references users,
  reason text not null,
  details text not null,
  -- The target as it was when reported, since its author may edit or delete it.
  author_id text collate "C" references users,
  title text not null,
  excerpt text not null,
  url text not null,
  status text not null default 'open' check (status in ('open', 'upheld', 'dismissed')),
  created_at timestamptz not null
);
create unique index reports_open on reports (target_kind, target_id, reporter_id) where status = 'open';

-- What is hidden now, and why. A restore deletes the row; the audit log keeps the history.
create table hidings (
  id text collate "C" primary key,
  target_kind text not null,
  target_id text collate "C" not null,
  -- Whose it is: a member's or a studio's.
  author_id text collate "C" references users,
  studio_id text collate "C" references studios,
  -- The product, post or member on whose page it stood.
  place_id text collate "C" not null,
  title text not null,
  excerpt text not null,
  reason text not null,
  created_at timestamptz not null,
  unique (target_kind, target_id)
);
create index hidings_place on hidings (place_id);

create table takedowns (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  status text not null check (status in ('open', 'rejected', 'upheld', 'countered', 'confirmed', 'restored')),
  -- The copyright notice. An admin who takes a product down unasked leaves both null.
  claimant_id text collate "C" references users,
  notice jsonb,
  -- Why the product was taken down, or the notice rejected.
  reason text,
  respondent_id text collate "C" references users,
  counter_notice jsonb,
  countered_at timestamptz,
  -- Why the takedown was confirmed or ended.
  ruling text,
  created_at timestamptz not null
);
create index takedowns_product on takedowns (product_id);
create unique index takedowns_open on takedowns (product_id, claimant_id) where status = 'open';
