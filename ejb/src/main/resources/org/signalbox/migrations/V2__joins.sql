-- Only the items of an instance's lane write its rows, one at a time, so neither table needs locks.
create table signalbox.join_instance (
  opened_at timestamptz not null,
  due_at    timestamptz, -- when it times out, or is forgotten
  bytes     bigint not null,
  parts     integer not null check (parts > 0),
  needed    integer not null, -- the count that its latest part asked for, or 0
  lane      integer not null,
  state     text collate "C" not null check (state in ('OPEN', 'FIRED', 'TIMED_OUT')),
  join_name text collate "C",
  instance  text collate "C",
  seen      text not null, -- the required components that have arrived, one on each line
  primary key (join_name, instance)
) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000);
create index join_instance_due on signalbox.join_instance (join_name, lane, due_at)
  where due_at is not null;

create table signalbox.join_part (
  item_id     bigint not null,
  accepted_at timestamptz not null,
  place       integer,
  late        boolean not null,
  join_name   text collate "C",
  instance    text collate "C",
  component   text not null,
  attributes  text,
  input_kind  text not null,
  input       bytea not null,
  primary key (join_name, instance, place)
) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000);

call signalbox.store_quickly('signalbox.join_part', 'input');
