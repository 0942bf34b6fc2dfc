create table posts (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  author_id text collate "C" not null references users,
  -- Markdown, and what it is shown as.
  body text not null,
  html text not null,
  picture_id text collate "C" references media,
  picture_alt text not null,
  created_at timestamptz not null,
  edited_at timestamptz,
  hidden_at timestamptz
);
create index posts_studio on posts (studio_id, created_at, id);

create table post_likes (
  post_id text collate "C" not null references posts on delete cascade,
  user_id text collate "C" not null references users,
  primary key (post_id, user_id)
);

create table post_comments (
  id text collate "C" primary key,
  post_id text collate "C" not null references posts on delete cascade,
  user_id text collate "C" not null references users,
  body text not null,
  is_from_studio boolean not null,
  created_at timestamptz not null,
  hidden_at timestamptz
);
create index post_comments_post on post_comments (post_id, id);

-- One row for each piece of news, however many follow the studio. Whether it may be seen is decided on reading.
create table feed_entries (
  -- That of the post, product, release or sale.
  id text collate "C" primary key,
  kind text not null check (kind in ('post', 'product', 'release', 'sale')),
  studio_id text collate "C" not null references studios,
  product_id text collate "C" references products,
  happened_at timestamptz not null,
  check ((product_id is not null) = (kind in ('product', 'release')))
);
create index feed_entries_newest on feed_entries (happened_at, id);
create index feed_entries_studio on feed_entries (studio_id, happened_at, id);

insert into feed_entries (id, kind, studio_id, product_id, happened_at)
select id, 'product', studio_id, id, published_at from products where published_at is not null
union all
select releases.id, 'release', studio_id, product_id, releases.created_at
from releases join products on products.id = product_id
where releases.created_at > published_at and withdrawn_at is null
union all
select id, 'sale', studio_id, null, starts_at from scheduled_sales where starts_at <= now();

-- Those who hear of a product's news are paged by member.
create index entitlements_owners on entitlements (product_id, user_id) where revoked_at is null;
create index wishlist_items_product on wishlist_items (product_id, user_id);
