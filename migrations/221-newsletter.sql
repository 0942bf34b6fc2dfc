create table newsletter_subscribers (
  id text collate "C" primary key,
  email text not null unique,
  -- Not hashed, since every issue carries it. It can only confirm and end this subscription.
  token text not null unique,
  -- When the last confirmation mail was sent, and how many have been sent without a day's pause.
  asked_at timestamptz not null,
  times_asked integer not null,
  confirmed_at timestamptz
);

create table newsletter_issues (
  id text collate "C" primary key,
  subject text not null,
  body text not null,
  status text not null check (status in ('draft', 'sending', 'sent')),
  -- Mail is queued in the order of subscribers' ids, and has been up to this one.
  last_subscriber_id text collate "C" not null default '',
  recipients integer not null default 0,
  updated_at timestamptz not null,
  sent_at timestamptz,
  check ((status = 'draft') = (sent_at is null))
);
