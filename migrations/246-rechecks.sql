-- Set while a release is held because the reader or the virus scanner failed.
alter table release_holds add column recheck_at timestamptz;

create index release_holds_rechecks on release_holds (recheck_at) where recheck_at is not null;
