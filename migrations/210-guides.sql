-- A course is a product; this is what only a course has.
create table courses (
  product_id text collate "C" primary key references products,
  category text not null
);
create index products_courses on products (studio_id, id) where kind = 'course';

create table lessons (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  position integer not null,
  title text not null,
  markdown text not null,
  html text not null,
  -- The files that `html` shows. Whoever may read the lesson may fetch them.
  media_ids text[] not null,
  minutes integer not null,
  is_preview boolean not null,
  revision integer not null default 1,
  updated_at timestamptz not null,
  unique (product_id, position) deferrable initially deferred
);

-- Apart from `media`, whose files anybody may fetch.
create table lesson_media (
  id text collate "C" primary key,
  product_id text collate "C" not null references products,
  kind text not null check (kind in ('image', 'video', 'audio')),
  content_type text not null,
  width integer,
  height integer,
  size_bytes bigint not null,
  -- When it was uploaded, or last part of a lesson that was changed.
  touched_at timestamptz not null
);
create index lesson_media_product on lesson_media (product_id);

create table lesson_progress (
  user_id text collate "C" not null references users,
  lesson_id text collate "C" not null references lessons on delete cascade,
  product_id text collate "C" not null references products,
  opened_at timestamptz not null,
  completed_at timestamptz,
  primary key (user_id, lesson_id)
);
create index lesson_progress_product on lesson_progress (product_id, user_id);
create index lesson_progress_lesson on lesson_progress (lesson_id);
