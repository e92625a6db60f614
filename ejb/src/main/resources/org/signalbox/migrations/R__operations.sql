-- These call functions of other files, which may be made later.
set local check_function_bodies = off;

-- What errors have in common that differ only in their numbers and ids.
create or replace function signalbox.cause(p_error text) returns text language sql immutable as $$
  select coalesce(nullif(btrim(regexp_replace(left(p_error, 200),
    '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9]+', '#', 'g')), ''), '(no error)')
$$;

-- Leaves the planner only ordered index scans, until the transaction ends.
create or replace function signalbox.use_indexes() returns void language sql as $$
  select set_config(name, 'off', true)
  from unnest('{enable_seqscan,enable_bitmapscan,enable_sort,enable_hashjoin,enable_mergejoin,jit}'::text[]) name
$$;

create or replace function signalbox.next_id() returns bigint language sql
as 'select last_value + 1 from signalbox.item_id';

-- The id that parts older items from newer ones. Ids rise with time, so halving finds it.
create or replace function signalbox.id_at(p_time timestamptz) returns bigint
language plpgsql set enable_seqscan = off set jit = off as $$
declare
  v_low bigint := 0;
  v_high bigint := signalbox.next_id();
  v_middle bigint;
begin
  while v_low < v_high loop
    v_middle := (v_low + v_high) / 2;
    if (
      select created_at < p_time from (
        (select id, created_at from signalbox.item where id >= v_middle order by id limit 1)
        union all
        (select id, created_at from signalbox.history where id >= v_middle order by id limit 1)) first
      order by id limit 1)
    then v_low := v_middle + 1;
    else v_high := v_middle;
    end if;
  end loop;
  return v_low;
end $$;

create or replace function signalbox.stalled_items() returns table (queue text, stalled bigint)
language sql stable set enable_seqscan = off set jit = off
as 'select i.queue, count(*) from signalbox.item i where i.stalled group by 1';

-- The callers of the next three hold the items' locks, and have checked their states.

-- An item that had stepped aside from its group queues up again.
create or replace function signalbox.retry(p_ids bigint[]) returns void language sql as $$
  with retried as (
    update signalbox.item
    set status = 'READY', attempts = 0,
      turn = case when group_key is not null then coalesce(turn, 'WAITING') end
    where id = any(p_ids) returning destination, group_key
  )
  insert into signalbox.wake select distinct * from retried where group_key is not null
$$;

create or replace function signalbox.erase(p_ids bigint[]) returns void language sql as $$
  select signalbox.cancel(p_ids);
  delete from signalbox.history where id = any(p_ids);
  delete from signalbox.large_input where item_id = any(p_ids);
  delete from signalbox.failure where item_id = any(p_ids);
$$;

-- Within a destination an item keeps its turn. In another it queues up by its id, and is released.
create or replace function signalbox.move(
  p_ids bigint[], p_queue text, p_destination text, p_hold_group boolean, p_last_priority integer)
returns void language sql as $$
  insert into signalbox.wake
  select distinct unnest(array[destination, p_destination]), group_key
  from signalbox.item where id = any(p_ids) and group_key is not null;

  insert into signalbox.item_key (item_id, expires_at, destination, key)
  select id, signalbox.now() + interval '169 hours', p_destination, key
  from signalbox.item where id = any(p_ids) and key is not null order by key
  on conflict do nothing;

  update signalbox.item
  set queue = p_queue, destination = p_destination, priority = least(priority, p_last_priority),
    status = case when status = 'TODO' and destination <> p_destination then 'READY' else status end,
    -- A named queue reads a selector as a part of a function.
    selector = case when p_destination not like 'queue:%' or destination like 'queue:%' then selector end,
    turn = case
      when destination = p_destination or turn is null then turn
      when status <> 'FAILED' or p_hold_group then 'WAITING' end
  where id = any(p_ids);
$$;

-- Deletes what has outlived its use, up to p_limit rows of each kind that belongs to items.
create or replace function signalbox.tidy(p_limit integer) returns void
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off
set enable_mergejoin = off set jit = off as $$
declare
  v_oldest bigint := coalesce((select min(id) from signalbox.history), signalbox.next_id());
begin
  if not pg_try_advisory_xact_lock(hashtextextended('signalbox tidy', 0)) then
    return; -- Another node is at it.
  end if;
  delete from signalbox.failure where ctid = any(array(
    select ctid from signalbox.failure f
    where item_id < v_oldest and not exists (select from signalbox.item where id = f.item_id)
      and not exists (select from signalbox.history where id = f.item_id)
    limit p_limit));
  delete from signalbox.join_link where ctid = any(array(
    select ctid from signalbox.join_link l
    where item_id < v_oldest and not exists (select from signalbox.item where id = l.item_id)
      and not exists (select from signalbox.history where id = l.item_id)
    limit p_limit));
  delete from signalbox.tally where step_seconds = 5 and at < now() - interval '70 minutes';
  delete from signalbox.tally where step_seconds = 60 and at < now() - interval '25 hours';
  delete from signalbox.audit where at < signalbox.now() - interval '90 days';
  delete from signalbox.session where expires_at < now();
end $$;
