-- About the settings on the functions in these files: the hot tables swing between empty and huge,
-- so statistics mislead the planner. Each statement has one good plan, on an index; the settings
-- leave the planner no other, and keep it from planning again on every call.

-- Stores one item for each position of the arrays. Returns, in order, each item's id, or for a
-- repeated key the id of the first item.
create or replace function signalbox.accept(
  p_queues text[], p_destinations text[], p_statuses text[], p_keys text[], p_groups text[],
  p_priorities integer[], p_due_micros bigint[], p_deadline_micros bigint[],
  p_parents bigint[], p_roots bigint[],
  p_selectors text[], p_callers text[], p_attributes text[], p_errors text[],
  p_input_kinds text[], p_inputs bytea[], p_args_kinds text[], p_args bytea[], p_impatient boolean,
  out offered_ids bigint[], out ids bigint[])
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off
as $$
declare
  v_now timestamptz := signalbox.now();
  v_keys integer := cardinality(array_remove(p_keys, null));
  v_new_keys integer;
begin
  offered_ids := array(select nextval('signalbox.item_id') from unnest(p_queues));
  ids := offered_ids;

  if v_keys > 0 then
    if p_impatient then
      -- An open transaction with one of these keys must not hold up everyone sharing this commit.
      perform set_config('lock_timeout', '100ms', true);
    end if;
    -- In key order, so that two overlapping batches cannot deadlock. The extra hour spares
    -- signalbox.archive from touching the key of an item that finishes soon.
    insert into signalbox.item_key (item_id, expires_at, destination, key)
    select n.id, v_now + interval '169 hours', n.destination, n.key
    from unnest(ids, p_destinations, p_keys) n(id, destination, key)
    where n.key is not null
    order by n.destination collate "C", n.key collate "C", n.id
    on conflict do nothing;
    get diagnostics v_new_keys = row_count;

    if v_new_keys < v_keys then
      ids := array(
        select coalesce(
          (select item_id from signalbox.item_key k
           where k.destination = n.destination and k.key = n.key), n.id)
        from unnest(offered_ids, p_destinations, p_keys) n(id, destination, key));
    end if;
  end if;

  insert into signalbox.item (
    id, parent_id, root_id, created_at, due_at, deadline_at,
    priority, status, queue, destination, key, group_key,
    turn, selector, caller, attributes, error, input_kind, input, args_kind, args)
  select n.id, n.parent, n.root, v_now,
    nullif(greatest(signalbox.from_micros(n.due), v_now), v_now),
    signalbox.from_micros(n.deadline), n.priority, n.status, n.queue, n.destination, n.key, n.group_key,
    case when n.group_key is not null then 'WAITING' end,
    n.selector, n.caller, n.attributes, n.error, n.input_kind, n.input, n.args_kind, n.args
  from unnest(
    offered_ids, ids, p_parents, p_roots, p_due_micros, p_deadline_micros,
    p_priorities, p_statuses, p_queues,
    p_destinations, p_keys, p_groups, p_selectors, p_callers, p_attributes, p_errors,
    p_input_kinds, p_inputs, p_args_kinds, p_args
  ) n(
    offered_id, id, parent, root, due, deadline, priority, status, queue,
    destination, key, group_key, selector, caller, attributes, error,
    input_kind, input, args_kind, args)
  where n.id = n.offered_id;

  if cardinality(array_remove(p_groups, null)) > 0 then
    insert into signalbox.wake
    select distinct destination, group_key
    from unnest(p_destinations, p_groups) n(destination, group_key)
    where group_key is not null;
  end if;
end $$;

-- Moves a destination's to-do list to its queues. Returns how many items it held.
create or replace function signalbox.release_todo(p_destination text) returns bigint
language plpgsql set enable_seqscan = off set jit = off as $$
declare
  v_released bigint;
begin
  -- signalbox.choose_heads updates the same rows, in another order.
  perform pg_advisory_xact_lock(signalbox.groups_lock(p_destination));
  update signalbox.item set status = 'READY' where destination = p_destination and status = 'TODO';
  get diagnostics v_released = row_count;
  return v_released;
end $$;

-- Gives a new item the first wait list with room, from its own on. Returns false if there is none.
-- The lock, held to the end of the transaction, keeps two senders from taking the same place.
create or replace function signalbox.enter_wait_list(p_id bigint, p_lists integer, p_size integer)
returns boolean language plpgsql set enable_seqscan = off set jit = off as $$
declare
  v_item record;
begin
  select queue, priority, xmin into v_item from signalbox.item where id = p_id;
  perform pg_advisory_xact_lock(hashtextextended('signalbox wait lists ' || v_item.queue, 0));
  for v_list in v_item.priority .. p_lists loop
    if (
      -- Later items of the same statement are stored already, but have no place yet.
      select count(*) from signalbox.item
      where queue = v_item.queue and priority = v_list and status = 'READY' and due_at is null
        and (turn is null or turn = 'HEAD') and not (id >= p_id and xmin = v_item.xmin)
    ) < p_size then
      update signalbox.item set priority = v_list where id = p_id and priority <> v_list;
      return true;
    end if;
  end loop;
  return false;
end $$;
