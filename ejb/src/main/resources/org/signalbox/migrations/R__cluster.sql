-- Shares each queue's threads evenly among the nodes that want them, earlier nodes first. A node
-- goes on holding the slots that it says are in use. Returns how many it may use from now on.
create or replace function signalbox.share_slots(
  p_node bigint, p_queues text[], p_threads integer[], p_wanted boolean[], p_in_use integer[])
returns integer[] language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  v_granted integer[] := array_fill(0, array[cardinality(p_queues)]);
  v_ask record;
  v_own signalbox.slot;
  v_allowed integer;
begin
  perform from signalbox.node where id = p_node and not replaced for key share;
  if not found then
    return v_granted;
  end if;

  for v_ask in
    select * from unnest(p_queues, p_threads, p_wanted, p_in_use) with ordinality
      a(queue, threads, wanted, in_use, place)
    order by queue
  loop
    select * into v_own from signalbox.slot where queue = v_ask.queue and node = p_node;
    v_allowed := signalbox.fair_slots(p_node, v_ask.queue, v_ask.threads, v_ask.wanted, v_own.arrival);
    if v_allowed > coalesce(v_own.held, 0) then
      -- Only taking more can break the limit, so only that needs the lock and a second look.
      perform from signalbox.queue where name = v_ask.queue for no key update;
      v_allowed := signalbox.fair_slots(p_node, v_ask.queue, v_ask.threads, true, v_own.arrival);
    end if;
    v_granted[v_ask.place] := v_allowed;

    if not v_ask.wanted and v_ask.in_use = 0 then
      delete from signalbox.slot where queue = v_ask.queue and node = p_node;
    elsif (v_own.held, v_own.wanted) is distinct from (greatest(v_allowed, v_ask.in_use), v_ask.wanted) then
      insert into signalbox.slot (queue, node, held, wanted)
      values (v_ask.queue, p_node, greatest(v_allowed, v_ask.in_use), v_ask.wanted)
      on conflict (queue, node) do update set held = excluded.held, wanted = excluded.wanted;
    end if;
  end loop;
  return v_granted;
end $$;

-- A node's even share of a queue's enabled threads, less any of it that other nodes still hold.
create or replace function signalbox.fair_slots(
  p_node bigint, p_queue text, p_threads integer, p_wanted boolean, p_arrival bigint)
returns integer language plpgsql as $$
declare
  v_nodes integer;
  v_earlier integer;
  v_taken integer;
begin
  if not p_wanted then
    return 0;
  end if;
  select 1 + count(*) filter (where wanted),
    count(*) filter (where wanted and (p_arrival is null or arrival < p_arrival)),
    coalesce(sum(held), 0)
  into v_nodes, v_earlier, v_taken
  from signalbox.slot where queue = p_queue and node <> p_node;
  select greatest(0, p_threads - disabled_threads) into p_threads
  from signalbox.queue where name = p_queue;
  return greatest(0,
    least(p_threads / v_nodes + (v_earlier < p_threads % v_nodes)::integer, p_threads - v_taken));
end $$;

-- Marks the nodes whose lease ran out, and ends their sessions: a frozen node keeps its locks.
-- Returns every marked node. A database that has just started gives the nodes a lease to return.
create or replace function signalbox.replace_dead_nodes(p_lease_millis bigint) returns setof bigint
language plpgsql as $$
declare
  v_cutoff timestamptz := clock_timestamp() - p_lease_millis * interval '1 millisecond';
begin
  update signalbox.node set replaced = true
  where id in (
    select id from signalbox.node
    where not replaced and seen_at < v_cutoff and pg_postmaster_start_time() < v_cutoff
    for no key update skip locked);
  if found then
    -- After a redeployment, a live node has the session name of the dead one.
    perform pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and usename = current_user and pid <> pg_backend_pid()
      and application_name in (
        select session_name from signalbox.node group by session_name having bool_and(replaced));
  end if;
  return query select id from signalbox.node where replaced;
end $$;
