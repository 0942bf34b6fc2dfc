create table tickets (
  id text collate "C" primary key,
  asker_id text collate "C" not null references users,
  -- Both are null in a ticket to the operator.
  studio_id text collate "C" references studios,
  product_id text collate "C" references products,
  -- The studio in whose name the operator is asked.
  for_studio_id text collate "C" references studios,
  subject text not null,
  product_version text,
  platform text,
  game_version text,
  status text not null check (status in ('open', 'answered', 'closed')),
  assignee_id text collate "C" references users,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  -- Since when it has had this status, so that asking again does not lose a place in the queue.
  status_since timestamptz not null,
  first_answered_at timestamptz,
  check ((studio_id is null) = (product_id is null)),
  check (studio_id is null or for_studio_id is null)
);
create index tickets_asker on tickets (asker_id, updated_at);
create index tickets_inbox on tickets (studio_id, status);
create index tickets_answered on tickets (studio_id, first_answered_at);

create table ticket_messages (
  id text collate "C" primary key,
  ticket_id text collate "C" not null references tickets on delete cascade,
  author_id text collate "C" not null references users,
  is_answer boolean not null,
  body text not null,
  created_at timestamptz not null
);
create index ticket_messages_ticket on ticket_messages (ticket_id, created_at);
create index ticket_messages_author on ticket_messages (author_id);

create table ticket_attachments (
  id text collate "C" primary key,
  uploader_id text collate "C" not null references users,
  -- Null until it is sent, and once its message is gone. A sweep then removes the file and the row.
  message_id text collate "C" references ticket_messages on delete set null,
  name text not null,
  size_bytes integer not null,
  -- Set only for a picture that a page may show.
  picture_type text,
  created_at timestamptz not null
);
create index ticket_attachments_message on ticket_attachments (message_id);
create index ticket_attachments_uploader on ticket_attachments (uploader_id, created_at);
