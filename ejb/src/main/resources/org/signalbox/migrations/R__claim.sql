-- Null if the node may not claim from the queue. Otherwise WOKEN if groups may need new heads, else
-- READY if something can be claimed, else EMPTY. It runs with its caller's planner settings.
create or replace function signalbox.begin_claim(p_node bigint, p_queue text, p_destination text)
returns text language plpgsql as $$
begin
  -- The lock makes a rescue of this node wait for this claim, and so see its items.
  perform from signalbox.slot where queue = p_queue and node = p_node and held > 0
  for key share skip locked;
  if not found then
    return null;
  end if;
  return (
    select case
      when exists (select from signalbox.wake where destination = p_destination) then 'WOKEN'
      when (
        select true from signalbox.item
        where queue = p_queue and status = 'READY' and due_at is null
          and (turn is null or turn = 'HEAD')
        order by priority, id limit 1) then 'READY'
      else 'EMPTY' end
    from signalbox.queue q, signalbox.node n
    where q.name = p_queue and not q.paused and n.id = p_node and not n.replaced
      -- The items may be meant for a configuration that this node has yet to read.
      and not 'config' = any(n.refreshes));
end $$;

-- Claims up to p_limit items for a node that holds a slot. Large payloads stay behind, as null.
-- Under a rate limit each item has a delay before its start, and a row without an id says how long
-- to wait before asking again.
create or replace function signalbox.claim(
  p_node bigint, p_claim bigint, p_queue text, p_destination text, p_limit integer,
  p_spacing_nanos bigint, p_last_priority integer)
returns table (
  id bigint, place bigint, delay_nanos bigint, attempts integer, crashes integer, root_id bigint,
  created_micros bigint, deadline_micros bigint, priority integer,
  group_key text, selector text, caller text, attributes text,
  bytes integer, input_kind text, input bytea, args_kind text, args bytea)
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_sort = off set enable_hashjoin = off
set enable_mergejoin = off set jit = off as $$
#variable_conflict use_column
declare
  c_lookahead_nanos constant bigint := 50e6;
  c_inline_bytes constant integer := 16384;
  v_now timestamptz;
  v_delay_nanos bigint := 0;
  v_ids bigint[];
  v_state text;
  v_grouped boolean;
begin
  v_state := signalbox.begin_claim(p_node, p_queue, p_destination);
  if v_state is null or v_state = 'EMPTY' then
    return;
  elsif v_state = 'WOKEN' then
    perform signalbox.choose_heads(p_destination);
  end if;

  if p_spacing_nanos > 0 then
    select next_start_at into v_now from signalbox.queue where name = p_queue for no key update;
    v_delay_nanos := greatest(extract(epoch from v_now - signalbox.now()) * 1e9, 0);
    if v_delay_nanos > c_lookahead_nanos then
      delay_nanos := v_delay_nanos - c_lookahead_nanos / 2;
      return next;
      return;
    end if;
    p_limit := least(p_limit, 1 + (c_lookahead_nanos - v_delay_nanos) / p_spacing_nanos);
  end if;
  v_now := signalbox.now();

  select array_agg(id), bool_or(turn is not null) into v_ids, v_grouped
  from (
    select id, turn from signalbox.item
    where queue = p_queue and status = 'READY' and due_at is null and (turn is null or turn = 'HEAD')
      and priority <= p_last_priority
    order by priority, id limit p_limit for update skip locked) heads;
  if v_ids is null then
    return;
  elsif p_spacing_nanos > 0 then
    -- No followers here: one could miss its moment, and then start too close to another item.
    update signalbox.queue
    set next_start_at = v_now
      + (v_delay_nanos + cardinality(v_ids) * p_spacing_nanos) / 1e3 * interval '1 microsecond'
    where name = p_queue;
  elsif v_grouped then
    v_ids := signalbox.with_followers(v_ids, p_limit);
  end if;

  return query
  update signalbox.item i
  set status = 'RUNNING', node = p_node, claim = p_claim, started_at = v_now,
    turn = case i.turn when 'WAITING' then 'FOLLOWER' else i.turn end
  from unnest(v_ids) with ordinality c(id, place)
  where i.id = c.id and i.status = 'READY'
  returning i.id, c.place, v_delay_nanos + (c.place - 1) * p_spacing_nanos, i.attempts, i.crashes,
    i.root_id, signalbox.micros(i.created_at), signalbox.micros(i.deadline_at), i.priority,
    i.group_key, i.selector, i.caller, i.attributes,
    coalesce(i.large_input_bytes, length(i.input)) + length(i.args), i.input_kind,
    case
      when coalesce(i.large_input_bytes, length(i.input)) > c_inline_bytes then null
      when i.large_input_bytes is null then i.input
      else (select l.input from signalbox.large_input l where l.item_id = i.id) end,
    i.args_kind, case when length(i.args) <= c_inline_bytes then i.args end;
end $$;

-- Makes due items and new heads claimable. Returns the queues that have something to claim, and
-- how soon the next delayed item is due.
create or replace function signalbox.sweep(out queues text[], out next_due_nanos bigint)
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_sort = off set jit = off as $$
declare
  v_now timestamptz := signalbox.now();
  v_destination text := '';
begin
  loop
    select min(destination) into v_destination from signalbox.wake where destination > v_destination;
    exit when v_destination is null;
    if pg_try_advisory_xact_lock(signalbox.groups_lock(v_destination)) then
      perform signalbox.choose_heads(v_destination);
    end if;
  end loop;

  update signalbox.item set due_at = null
  where id = any(array(
    select id from signalbox.item where due_at <= v_now
    order by due_at limit 10000 for update skip locked));

  select extract(epoch from least(min(due_at), v_now + interval '1 hour') - v_now) * 1e9
  into next_due_nanos from signalbox.item where due_at is not null;

  queues := array(
    select q.name
    from signalbox.queue q,
      lateral (
        select from signalbox.item i
        where i.queue = q.name and status = 'READY' and due_at is null
          and (turn is null or turn = 'HEAD')
        order by priority, id limit 1) work
    where not q.paused);
end $$;

-- One item. A plain statement could keep a plan that scans the table, made while it was empty.
create or replace function signalbox.item_by_id(p_id bigint) returns setof signalbox.item
language plpgsql stable set enable_seqscan = off set jit = off as $$
begin
  return query select * from signalbox.item where id = p_id;
end $$;

-- The input of an item in either table, given what that has in its own column.
create or replace function signalbox.whole_input(p_id bigint, p_own bytea) returns bytea
language plpgsql stable set enable_seqscan = off as $$
begin
  return coalesce((select input from signalbox.large_input where item_id = p_id), p_own);
end $$;
