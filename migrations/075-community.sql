create table comments (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  user_id text collate "C" not null references users,
  -- The comment answered, and the one that opened the thread. Both are null for that one itself.
  parent_id text collate "C" references comments,
  thread_id text collate "C" references comments,
  body text not null,
  -- Written by someone who could then speak for the product's studio.
  is_from_studio boolean not null,
  created_at timestamptz not null,
  -- The row stays, emptied, so that its replies keep their place.
  deleted_at timestamptz,
  check ((parent_id is null) = (thread_id is null))
);
create index comments_product on comments (product_id, id);
create index comments_thread on comments (thread_id, id);

create table comment_likes (
  comment_id text collate "C" not null references comments,
  user_id text collate "C" not null references users,
  created_at timestamptz not null,
  primary key (comment_id, user_id)
);

-- A review counts, and is shown, only while its author has a live entitlement to the product.
create table reviews (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  user_id text collate "C" not null references users,
  rating integer not null check (rating between 1 and 5),
  body text not null,
  created_at timestamptz not null,
  edited_at timestamptz,
  reply text,
  replied_at timestamptz,
  unique (product_id, user_id),
  check ((reply is null) = (replied_at is null))
);
create index reviews_user on reviews (user_id, id);

create table studio_follows (
  studio_id text collate "C" not null references studios,
  user_id text collate "C" not null references users,
  created_at timestamptz not null,
  primary key (studio_id, user_id)
);
create index studio_follows_user on studio_follows (user_id);

create table member_follows (
  member_id text collate "C" not null references users,
  follower_id text collate "C" not null references users,
  created_at timestamptz not null,
  primary key (member_id, follower_id),
  check (member_id <> follower_id)
);
create index member_follows_follower on member_follows (follower_id);

create table wishlist_items (
  user_id text collate "C" not null references users,
  product_id text collate "C" not null references products,
  created_at timestamptz not null,
  primary key (user_id, product_id)
);
