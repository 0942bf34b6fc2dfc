-- Legal pages as an admin has edited them. A page without a row comes from a file.
create table documents (
  id text primary key,
  markdown text not null
);
