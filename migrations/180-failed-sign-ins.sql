-- Set for an attempt that lacked its captcha, which counts only against the network it came from.
alter table failed_logins add column network_hash text;
