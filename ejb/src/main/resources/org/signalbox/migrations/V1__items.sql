-- Uncached, so that ids rise in the order in which they are asked for, across sessions.
create sequence signalbox.item_id cache 1;

create table signalbox.queue (
  name          text collate "C" primary key,
  paused        boolean not null default false,
  next_start_at timestamptz -- for a rate limit
);

create table signalbox.node (
  id           bigint generated always as identity primary key,
  name         text not null,
  session_name text, -- the application_name of its database sessions, if that is its own
  seen_at      timestamptz not null,
  replaced     boolean not null default false
);

-- A row says that a node wants to run a queue, and how many of the queue's threads it holds.
create table signalbox.slot (
  queue   text collate "C" references signalbox.queue,
  node    bigint references signalbox.node on delete cascade,
  held    integer not null check (held >= 0),
  wanted  boolean not null,
  arrival bigint generated always as identity,
  primary key (queue, node)
);

-- Unfinished and failed work. Fixed-width columns come first, which saves padding.
create table signalbox.item (
  id               bigint primary key,
  parent_id        bigint,
  root_id          bigint,
  created_at       timestamptz not null,
  due_at           timestamptz, -- cleared once due, so claims never walk over delayed items
  started_at       timestamptz,
  node             bigint,
  claim            bigint, -- the fence: an outcome counts only if it carries this number
  attempts         integer not null default 0,
  crashes          integer not null default 0,
  priority         integer not null,
  on_trial         boolean not null default false,
  cancel_requested boolean not null default false,
  status           text collate "C" not null,
  queue            text collate "C" not null,
  destination      text collate "C" not null, -- what its key and its group belong to
  key              text collate "C",
  group_key        text collate "C",
  turn             text collate "C", -- its place in its group: see R__groups.sql
  selector         text, -- tells the queue's handler which method to call
  caller           text,
  attributes       text,
  error            text,
  stack_trace      text,
  input_kind       text not null,
  input            bytea not null,
  args_kind        text not null,
  args             bytea not null,
  constraint known_status check (status in ('TODO', 'READY', 'RUNNING', 'FAILED')),
  constraint claimed_while_running check ((status = 'RUNNING') = (claim is not null)),
  constraint grouped_items_queue_up check (
    (group_key is null) = (turn is null) or (status = 'FAILED' and turn is null))
) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000);

create index item_claimable on signalbox.item (queue, priority, id)
  where status = 'READY' and due_at is null and (turn is null or turn = 'HEAD');
create index item_delayed on signalbox.item (due_at) where due_at is not null;
create index item_todo on signalbox.item (destination) where status = 'TODO';
create index item_failed on signalbox.item (queue, id) where status = 'FAILED';
create index item_line on signalbox.item (destination, group_key, turn, id) where turn is not null;
create unique index one_head_per_group on signalbox.item (destination, group_key)
  where turn = 'HEAD';

-- A row says that a group may need a new head.
create table signalbox.wake (
  destination text collate "C" not null,
  group_key   text collate "C" not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
create index wake_destination on signalbox.wake (destination);

create table signalbox.history (
  id          bigint primary key,
  parent_id   bigint,
  root_id     bigint,
  created_at  timestamptz not null,
  started_at  timestamptz,
  finished_at timestamptz not null,
  attempts    integer not null,
  priority    integer not null,
  status      text collate "C" not null check (status in ('DONE', 'CANCELLED')),
  queue       text collate "C" not null,
  key         text collate "C",
  group_key   text collate "C",
  caller      text,
  attributes  text,
  error       text,
  stack_trace text,
  input_kind  text not null,
  input       bytea not null,
  args_kind   text not null,
  args        bytea not null,
  result_kind text not null,
  result      bytea not null
);
create index history_by_queue on signalbox.history (queue, status, id);

create table signalbox.item_key (
  item_id     bigint not null,
  expires_at  timestamptz not null,
  destination text collate "C",
  key         text collate "C",
  primary key (destination, key)
);
create index item_key_expiry on signalbox.item_key (expires_at);

-- When each recurring job is next due, for the whole cluster.
create table signalbox.alarm (
  name      text collate "C" primary key,
  timetable text not null,
  due_at    timestamptz not null
);

-- The one clock for due times, windows, rates and retention. Leases use the real clock.
create function signalbox.now() returns timestamptz language sql as 'select clock_timestamp()';

-- Times travel as microseconds since 1970.
create function signalbox.micros(timestamptz) returns bigint language sql stable
as $$ select round(date_part('epoch', $1) * 1e6)::bigint $$;

create function signalbox.from_micros(bigint) returns timestamptz language sql stable
as $$ select timestamptz 'epoch' + $1 * interval '1 microsecond' $$;

-- The default compression takes 20 ms or more for a megabyte, on every copy of a payload.
create procedure signalbox.store_quickly(p_table regclass, p_column name) language plpgsql as $$
begin
  execute format('alter table %s alter %I set compression lz4', p_table, p_column);
exception when feature_not_supported then
  execute format('alter table %s alter %I set storage external', p_table, p_column);
end $$;

call signalbox.store_quickly('signalbox.item', 'input');
call signalbox.store_quickly('signalbox.history', 'input');
call signalbox.store_quickly('signalbox.history', 'result');
