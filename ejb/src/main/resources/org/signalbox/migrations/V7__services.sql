alter table signalbox.queue
  add threads integer check (threads > 0); -- set by an operator, in place of the configured number

alter table signalbox.node
  add started_at    timestamptz not null default clock_timestamp(),
  add node_group    text,
  add configuration text, -- a fingerprint
  add refresh_error text,
  add refreshes     text[] not null default '{}'; -- the services that it is still to refresh
