-- About the settings on the functions in these files: the hot tables swing between empty and huge,
-- so statistics mislead the planner. Each statement has one good plan, on an index; the settings
-- leave the planner no other, and keep it from planning again on every call.

-- Stores one item for each position of the arrays. Returns, in order, each item's id: for a repeated
-- key that of the first item, and for a child of such a repeat 0. p_ids and
-- p_large_inputs may be empty. The node claims the items of those p_idle_queues on which nothing
-- else is waiting.
create or replace function signalbox.accept(
  p_ids bigint[], p_queues text[], p_destinations text[], p_statuses text[], p_keys text[],
  p_groups text[], p_priorities integer[], p_due_micros bigint[], p_deadline_micros bigint[],
  p_parents bigint[], p_roots bigint[],
  p_selectors text[], p_callers text[], p_attributes text[], p_errors text[],
  p_input_kinds text[], p_inputs bytea[], p_large_inputs bytea[], p_args_kinds text[], p_args bytea[],
  p_impatient boolean, p_node bigint, p_claim bigint, p_idle_queues text[],
  out offered_ids bigint[], out ids bigint[], out claimed_queues text[], out created_micros bigint)
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_sort = off set jit = off as $$
declare
  v_now timestamptz := signalbox.now();
  v_keys integer := cardinality(array_remove(p_keys, null));
  v_new_keys integer;
  v_queue text;
begin
  if cardinality(p_ids) > 0 then
    offered_ids := p_ids;
  else
    for i in 1 .. cardinality(p_queues) loop
      offered_ids[i] := nextval('signalbox.item_id');
    end loop;
  end if;
  ids := offered_ids;
  created_micros := signalbox.micros(v_now);

  -- Before anything that can wait: a node that loses this answer awaits the slot's lock.
  claimed_queues := '{}';
  foreach v_queue in array p_idle_queues loop
    if signalbox.begin_claim(p_node, v_queue, p_destinations[array_position(p_queues, v_queue)])
      = 'EMPTY'
    then
      claimed_queues := claimed_queues || v_queue;
    end if;
  end loop;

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
      with known as materialized (
        select n.*, coalesce(
          (select item_id from signalbox.item_key k
           where k.destination = n.destination and k.key = n.key), n.offered) as id
        from unnest(offered_ids, p_parents, p_destinations, p_keys)
          with ordinality n(offered, parent, destination, key, place)
      )
      select array_agg(
        case when parent in (select offered from known where id <> offered) then 0 else id end
        order by place)
      into ids from known;
    end if;
  end if;

  -- In the select list, unnest streams its values. In "from" it would store each array first.
  insert into signalbox.item (
    id, parent_id, root_id, created_at, due_at, deadline_at, priority, queue, destination, key,
    group_key, turn, selector, caller, attributes, error, input_kind, input, args_kind, args,
    large_input_bytes, status, started_at, node, claim)
  select n.id, n.parent, n.root, v_now,
    nullif(greatest(signalbox.from_micros(n.due), v_now), v_now),
    signalbox.from_micros(n.deadline), n.priority, n.queue, n.destination, n.key, n.group_key,
    case when n.group_key is not null then 'WAITING' end,
    n.selector, n.caller, n.attributes, n.error, n.input_kind, n.input, n.args_kind, n.args,
    length(n.large_input),
    case when n.queue = any(claimed_queues) then 'RUNNING' else n.status end,
    case when n.queue = any(claimed_queues) then v_now end,
    case when n.queue = any(claimed_queues) then p_node end,
    case when n.queue = any(claimed_queues) then p_claim end
  from (
    select unnest(offered_ids), unnest(ids), unnest(p_parents), unnest(p_roots),
      unnest(p_due_micros), unnest(p_deadline_micros), unnest(p_priorities), unnest(p_statuses),
      unnest(p_queues), unnest(p_destinations), unnest(p_keys), unnest(p_groups),
      unnest(p_selectors), unnest(p_callers), unnest(p_attributes), unnest(p_errors),
      unnest(p_input_kinds), unnest(p_inputs), unnest(p_large_inputs), unnest(p_args_kinds),
      unnest(p_args)
  ) n(
    offered_id, id, parent, root, due, deadline, priority, status, queue,
    destination, key, group_key, selector, caller, attributes, error,
    input_kind, input, large_input, args_kind, args)
  where n.id = n.offered_id;

  if cardinality(p_large_inputs) > 0 then
    insert into signalbox.large_input
    select id, input
    from (select unnest(offered_ids), unnest(ids), unnest(p_large_inputs)) n(offered_id, id, input)
    where id = offered_id and input is not null;
  end if;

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
