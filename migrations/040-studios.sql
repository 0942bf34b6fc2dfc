create table studios (
  id text collate "C" primary key,
  -- Unique through studio_slugs.
  slug text collate "C" not null,
  name text not null,
  -- What the studio is expert in.
  title text not null,
  description text not null,
  portfolio_links text[] not null default '{}',
  picture_id text collate "C" not null,
  banner_id text collate "C",
  accent_color text check (accent_color ~ '^#[0-9a-f]{6}$'),
  status text not null default 'active' check (status in ('active', 'suspended')),
  suspension_reason text,
  created_at timestamptz not null,
  updated_at timestamptz not null
);

create table studio_applications (
  id text collate "C" primary key,
  applicant_id text collate "C" not null references users,
  slug text collate "C" not null,
  name text not null,
  title text not null,
  description text not null,
  portfolio_links text[] not null default '{}',
  picture_id text collate "C" not null,
  status text not null check (status in ('pending', 'approved', 'rejected')),
  -- Kept when the application is sent again, so that the next reviewer sees what was asked for.
  rejection_reason text,
  studio_id text collate "C" references studios,
  reviewer_id text collate "C" references users,
  submitted_at timestamptz not null,
  decided_at timestamptz,
  check ((status = 'approved') = (studio_id is not null))
);
create index studio_applications_applicant on studio_applications (applicant_id);
create index studio_applications_status on studio_applications (status, submitted_at);

-- Every address that a studio has or once had, and those that pending applications hold.
create table studio_slugs (
  slug text collate "C" primary key,
  studio_id text collate "C" references studios,
  application_id text collate "C" unique references studio_applications,
  check (num_nonnulls(studio_id, application_id) = 1)
);

create table studio_members (
  studio_id text collate "C" not null references studios,
  user_id text collate "C" not null references users,
  role text not null check (role in ('owner', 'manager', 'creator', 'support', 'analyst')),
  joined_at timestamptz not null,
  primary key (studio_id, user_id)
);
create index studio_members_user on studio_members (user_id);
create unique index studio_members_one_owner on studio_members (studio_id) where role = 'owner';

-- Only the member who has verified this address can answer, so a forwarded link grants nothing.
create table studio_invitations (
  id text collate "C" primary key,
  studio_id text collate "C" not null references studios,
  email text not null,
  role text not null check (role in ('manager', 'creator', 'support', 'analyst')),
  inviter_id text collate "C" not null references users,
  expires_at timestamptz not null,
  unique (studio_id, email)
);
