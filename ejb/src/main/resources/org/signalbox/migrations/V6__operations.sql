-- Partial, so that plain items pay for none of them. A JMS message's default key is left out.
create index item_by_parent on signalbox.item (parent_id) where parent_id is not null;
create index history_by_parent on signalbox.history (parent_id) where parent_id is not null;
create index item_by_key on signalbox.item (key, id) where key not like 'ID:%';
create index history_by_key on signalbox.history (key, id) where key not like 'ID:%';

create table signalbox.failure (
  item_id    bigint not null,
  started_at timestamptz,
  failed_at  timestamptz not null,
  attempt    integer not null,
  error      text not null
);
create index failure_by_item on signalbox.failure (item_id);

-- The parts from which a join made an item, except for the one that is its parent.
create table signalbox.join_link (
  item_id bigint,
  part_id bigint,
  primary key (item_id, part_id)
);
create index join_link_by_part on signalbox.join_link (part_id);

-- What all nodes ran in one step of time. Each attempt counts in a short step and in a long one.
create table signalbox.tally (
  at           timestamptz,
  done         bigint not null,
  failed       bigint not null,
  wait_millis  double precision not null,
  run_millis   double precision not null,
  step_seconds integer,
  queue        text collate "C",
  primary key (step_seconds, at, queue)
);

create table signalbox.audit (
  id        bigint generated always as identity primary key,
  at        timestamptz not null,
  succeeded boolean not null,
  user_name text not null,
  action    text not null,
  outcome   text not null
);
create index audit_by_time on signalbox.audit (at);

create table signalbox.session (
  expires_at timestamptz not null,
  digest     text collate "C" primary key
);
