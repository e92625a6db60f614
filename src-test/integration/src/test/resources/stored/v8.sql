--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: signalbox; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA signalbox;


--
-- Name: accept(text[], text[], text[], text[], text[], integer[], bigint[], bigint[], bigint[], bigint[], text[], text[], text[], text[], text[], bytea[], text[], bytea[], boolean); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.accept(p_queues text[], p_destinations text[], p_statuses text[], p_keys text[], p_groups text[], p_priorities integer[], p_due_micros bigint[], p_deadline_micros bigint[], p_parents bigint[], p_roots bigint[], p_selectors text[], p_callers text[], p_attributes text[], p_errors text[], p_input_kinds text[], p_inputs bytea[], p_args_kinds text[], p_args bytea[], p_impatient boolean, OUT offered_ids bigint[], OUT ids bigint[]) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: archive(text, bigint[], bigint[], text[], bytea[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.archive(p_status text, p_ids bigint[], p_claims bigint[], p_result_kinds text[], p_results bytea[]) RETURNS integer
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v_now timestamptz := signalbox.now();
  v_moved integer;
  v_destinations text[];
  v_groups text[];
  v_old_keys text[];
begin
  with gone as (
    delete from signalbox.item i
    using unnest(p_ids, p_claims, p_result_kinds, p_results) o(id, claim, result_kind, result)
    where i.id = o.id and i.claim is not distinct from o.claim
    returning i.*, o.result_kind, o.result,
      case when i.created_at < v_now - interval '1 hour' then i.key end as old_key
  ), kept as (
    insert into signalbox.history
    select id, parent_id, root_id, created_at, started_at, v_now,
      attempts + (p_status = 'DONE')::integer, priority, p_status, queue, key, group_key, caller,
      attributes, case when p_status <> 'DONE' then error end,
      case when p_status <> 'DONE' then stack_trace end,
      input_kind, input, args_kind, args, result_kind, result
    from gone
  )
  select count(*),
    array_agg(destination) filter (where group_key is not null or old_key is not null),
    array_agg(group_key) filter (where group_key is not null or old_key is not null),
    array_agg(old_key) filter (where group_key is not null or old_key is not null)
  into v_moved, v_destinations, v_groups, v_old_keys from gone;

  -- Apart from the statement above, so that plain items do not pay for starting these.
  if v_destinations is not null then
    insert into signalbox.wake
    select distinct destination, group_key from unnest(v_destinations, v_groups) g(destination, group_key)
    where group_key is not null;

    update signalbox.item_key k set expires_at = v_now + interval '168 hours'
    from unnest(v_destinations, v_old_keys) o(destination, key)
    where k.destination = o.destination and k.key = o.key;
  end if;
  return v_moved;
end $$;


--
-- Name: archive_committed(bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.archive_committed(p_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v record;
begin
  with gone as (delete from signalbox.committed where id = any(p_ids) returning *)
  select array_agg(id) as ids, array_agg(claim) as claims, array_agg(result_kind) as kinds,
    array_agg(result) as results
  into v from gone;
  if v.ids is not null then
    perform signalbox.archive('DONE', v.ids, v.claims, v.kinds, v.results);
  end if;
end $$;


--
-- Name: cancel(bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.cancel(p_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  perform from signalbox.item where id = any(p_ids) order by id for update;
  update signalbox.item set cancel_requested = true where id = any(p_ids) and claim is not null;
  perform signalbox.retire(
    'CANCELLED', array(select id from signalbox.item where id = any(p_ids) and claim is null));
end $$;


--
-- Name: cause(text); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.cause(p_error text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
  select coalesce(nullif(btrim(regexp_replace(left(p_error, 200),
    '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9]+', '#', 'g')), ''), '(no error)')
$$;


--
-- Name: choose_heads(text); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.choose_heads(p_destination text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
begin
  perform pg_advisory_xact_lock(signalbox.groups_lock(p_destination));
  with woken as (
    delete from signalbox.wake where destination = p_destination returning group_key
  )
  update signalbox.item set turn = 'HEAD'
  where turn = 'WAITING' and id = any(array(
    select first.id
    from (select distinct group_key from woken) g,
      lateral (
        -- FOLLOWER and HEAD sort before WAITING, so one probe answers both questions.
        select id, turn from signalbox.item i
        where i.destination = p_destination and i.group_key = g.group_key and i.turn is not null
        order by turn, id limit 1) first
    where first.turn = 'WAITING'));
end $$;


--
-- Name: claim(bigint, bigint, text, text, integer, bigint, integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.claim(p_node bigint, p_claim bigint, p_queue text, p_destination text, p_limit integer, p_spacing_nanos bigint, p_last_priority integer) RETURNS TABLE(id bigint, place bigint, delay_nanos bigint, attempts integer, crashes integer, root_id bigint, created_micros bigint, deadline_micros bigint, priority integer, group_key text, selector text, caller text, attributes text, input_kind text, input bytea, args_kind text, args bytea)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
#variable_conflict use_column
declare
  c_lookahead_nanos constant bigint := 50e6;
  c_inline_bytes constant integer := 16384;
  v_now timestamptz;
  v_delay_nanos bigint := 0;
  v_ids bigint[];
  v_woken boolean;
  v_grouped boolean;
begin
  -- The lock makes a rescue of this node wait for this claim, and so see its items.
  perform from signalbox.slot where queue = p_queue and node = p_node and held > 0 for key share;
  if not found then
    return;
  end if;
  select exists (select from signalbox.wake where destination = p_destination) into v_woken
  from signalbox.queue q, signalbox.node n
  where q.name = p_queue and not q.paused and n.id = p_node and not n.replaced
    -- The items may be meant for a configuration that this node has yet to read.
    and not 'config' = any(n.refreshes);
  if not found then
    return;
  elsif v_woken then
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
    i.input_kind, case when length(i.input) <= c_inline_bytes then i.input end,
    i.args_kind, case when length(i.args) <= c_inline_bytes then i.args end;
end $$;


--
-- Name: clean(bigint, integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.clean(p_retention_millis bigint, p_limit integer) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v_now timestamptz := signalbox.now();
  v_cutoff timestamptz := v_now - p_retention_millis * interval '1 millisecond';
  v_row record;
  v_expired bigint[] := '{}';
  v_keys integer;
begin
  -- Ids rise with time, so the primary key finds old rows, and finishing pays for no time index.
  for v_row in select id, created_at, finished_at from signalbox.history order by id loop
    exit when v_row.created_at >= v_cutoff or cardinality(v_expired) = p_limit;
    if v_row.finished_at < v_cutoff then
      v_expired := v_expired || v_row.id;
    end if;
  end loop;
  delete from signalbox.history
  where id = any(array(select id from signalbox.history where id = any(v_expired) for update skip locked));

  delete from signalbox.item_key where ctid = any(array(
    select ctid from signalbox.item_key k
    where expires_at < v_now and not exists (select from signalbox.item where id = k.item_id)
    limit p_limit for update skip locked));
  get diagnostics v_keys = row_count;
  return p_limit in (v_keys, cardinality(v_expired));
end $$;


--
-- Name: commit_item(bigint, bigint, text, bytea); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.commit_item(p_id bigint, p_claim bigint, p_result_kind text, p_result bytea) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
begin
  insert into signalbox.committed
  select id, claim, p_result_kind, p_result from signalbox.item
  where id = p_id and claim = p_claim for share;
  if not found then
    perform signalbox.require_fence(0, 1);
  end if;
end $$;


--
-- Name: enter_wait_list(bigint, integer, integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.enter_wait_list(p_id bigint, p_lists integer, p_size integer) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: erase(bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.erase(p_ids bigint[]) RETURNS void
    LANGUAGE sql
    AS $$
  select signalbox.cancel(p_ids);
  delete from signalbox.history where id = any(p_ids);
  delete from signalbox.failure where item_id = any(p_ids);
$$;


--
-- Name: fair_slots(bigint, text, integer, boolean, bigint); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.fair_slots(p_node bigint, p_queue text, p_threads integer, p_wanted boolean, p_arrival bigint) RETURNS integer
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: forget_row(text, bigint, bigint); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.forget_row(p_service text, p_row bigint, p_item bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
begin
  delete from signalbox.table_row where service = p_service and row_id = p_row and item_id = p_item;
end $$;


--
-- Name: from_micros(bigint); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.from_micros(bigint) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $_$ select timestamptz 'epoch' + $1 * interval '1 microsecond' $_$;


--
-- Name: groups_lock(text); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.groups_lock(p_destination text) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$ select hashtextextended('signalbox groups ' || p_destination, 0) $$;


--
-- Name: hold_sends(text, bigint, bigint, bigint, bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.hold_sends(p_service text, p_row bigint, p_item bigint, p_claim bigint, p_sent bigint[]) RETURNS boolean
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
begin
  if cardinality(p_sent) = 0 then
    return exists (select from signalbox.item where id = p_item and claim = p_claim);
  end if;
  insert into signalbox.held_item
  select id, p_row, due_at, p_service from signalbox.item where id = any(p_sent);
  update signalbox.item set due_at = '9999-12-31 00:00Z' where id = any(p_sent);
  perform from signalbox.item where id = p_item and claim = p_claim for share;
  return found;
end $$;


--
-- Name: id_at(timestamp with time zone); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.id_at(p_time timestamp with time zone) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: item; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.item (
    id bigint NOT NULL,
    parent_id bigint,
    root_id bigint,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    started_at timestamp with time zone,
    node bigint,
    claim bigint,
    attempts integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    priority integer NOT NULL,
    on_trial boolean DEFAULT false NOT NULL,
    cancel_requested boolean DEFAULT false NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    queue text NOT NULL COLLATE pg_catalog."C",
    destination text NOT NULL COLLATE pg_catalog."C",
    key text COLLATE pg_catalog."C",
    group_key text COLLATE pg_catalog."C",
    turn text COLLATE pg_catalog."C",
    selector text,
    caller text,
    attributes text,
    error text,
    stack_trace text,
    input_kind text NOT NULL,
    input bytea NOT NULL,
    args_kind text NOT NULL,
    args bytea NOT NULL,
    deadline_at timestamp with time zone,
    stalled boolean DEFAULT false NOT NULL,
    CONSTRAINT claimed_while_running CHECK (((status = 'RUNNING'::text) = (claim IS NOT NULL))),
    CONSTRAINT grouped_items_queue_up CHECK ((((group_key IS NULL) = (turn IS NULL)) OR ((status = 'FAILED'::text) AND (turn IS NULL)))),
    CONSTRAINT known_status CHECK ((status = ANY (ARRAY['TODO'::text, 'READY'::text, 'RUNNING'::text, 'FAILED'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000');


--
-- Name: item_by_id(bigint); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.item_by_id(p_id bigint) RETURNS SETOF signalbox.item
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  return query select * from signalbox.item where id = p_id;
end $$;


--
-- Name: join_instance; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.join_instance (
    opened_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    bytes bigint NOT NULL,
    parts integer NOT NULL,
    needed integer NOT NULL,
    lane integer NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    join_name text NOT NULL COLLATE pg_catalog."C",
    instance text NOT NULL COLLATE pg_catalog."C",
    seen text NOT NULL,
    CONSTRAINT join_instance_parts_check CHECK ((parts > 0)),
    CONSTRAINT join_instance_state_check CHECK ((state = ANY (ARRAY['OPEN'::text, 'FIRED'::text, 'TIMED_OUT'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000');


--
-- Name: join_instances(text, text[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.join_instances(p_join text, p_instances text[]) RETURNS SETOF signalbox.join_instance
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
begin
  -- The limit keeps this one probe for each name, even when the statistics say "empty".
  return query
  select i.* from unnest(p_instances) n(instance),
    lateral (
      select * from signalbox.join_instance
      where join_name = p_join and instance = n.instance limit 1) i;
end $$;


--
-- Name: join_part; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.join_part (
    item_id bigint NOT NULL,
    accepted_at timestamp with time zone NOT NULL,
    place integer NOT NULL,
    late boolean NOT NULL,
    join_name text NOT NULL COLLATE pg_catalog."C",
    instance text NOT NULL COLLATE pg_catalog."C",
    component text NOT NULL,
    attributes text,
    input_kind text NOT NULL,
    input bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000');


--
-- Name: join_parts(text, text[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.join_parts(p_join text, p_instances text[]) RETURNS SETOF signalbox.join_part
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  return query
  select p.* from unnest(p_instances) n(instance),
    lateral (
      select * from signalbox.join_part
      where join_name = p_join and instance = n.instance order by place offset 0) p;
end $$;


--
-- Name: micros(timestamp with time zone); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.micros(timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    AS $_$ select round(date_part('epoch', $1) * 1e6)::bigint $_$;


--
-- Name: move(bigint[], text, text, boolean, integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.move(p_ids bigint[], p_queue text, p_destination text, p_hold_group boolean, p_last_priority integer) RETURNS void
    LANGUAGE sql
    AS $$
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


--
-- Name: next_id(); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.next_id() RETURNS bigint
    LANGUAGE sql
    AS $$select last_value + 1 from signalbox.item_id$$;


--
-- Name: note_parts(bigint, text); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.note_parts(p_id bigint, p_selector text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  update signalbox.item set selector = p_selector where id = p_id;
end $$;


--
-- Name: now(); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.now() RETURNS timestamp with time zone
    LANGUAGE sql
    AS $$select clock_timestamp()$$;


--
-- Name: outcomes(bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.outcomes(p_ids bigint[]) RETURNS TABLE(id bigint, queue text, status text, selector text, error text, result_kind text, result bytea)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  return query
  select i.id, i.queue, i.status, i.selector, i.error, 'NONE', ''::bytea
  from signalbox.item i where i.id = any(p_ids)
  union all
  select h.id, h.queue, h.status, null, h.error, h.result_kind, h.result
  from signalbox.history h where h.id = any(p_ids);
end $$;


--
-- Name: put_back(bigint[], bigint[], text[], text[], bigint[], text[], text[], boolean[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.put_back(p_ids bigint[], p_claims bigint[], p_statuses text[], p_charges text[], p_delay_micros bigint[], p_errors text[], p_stack_traces text[], p_hold_groups boolean[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v_now timestamptz := signalbox.now();
  v_cancelled bigint[];
  v_failed_calls bigint[];
begin
  perform from signalbox.item i
  join unnest(p_ids, p_claims) o(id, claim) on i.id = o.id and i.claim = o.claim for update of i;
  perform signalbox.archive_committed(p_ids);

  with back as (
    update signalbox.item i
    set status = o.status, node = null, claim = null, on_trial = false, stalled = false,
      attempts = i.attempts + (o.charge = 'ATTEMPT')::integer,
      crashes = i.crashes + (o.charge = 'CRASH')::integer,
      due_at = case when o.delay > 0 then v_now + o.delay * interval '1 microsecond' end,
      error = coalesce(o.error, i.error),
      stack_trace = case when o.error is null then i.stack_trace else o.stack_trace end,
      turn = case
        when i.turn is null or (o.status = 'FAILED' and not o.hold_group) then null
        when i.turn = 'HEAD' or o.error is not null then 'HEAD'
        else 'WAITING' end
    from unnest(p_ids, p_claims, p_statuses, p_charges, p_delay_micros, p_errors, p_stack_traces,
      p_hold_groups) o(id, claim, status, charge, delay, error, stack_trace, hold_group)
    where i.id = o.id and i.claim = o.claim
    returning i.id, i.destination, i.group_key, i.cancel_requested,
      i.status = 'FAILED' and i.deadline_at is not null as failed_call,
      i.started_at, i.attempts, case when o.charge <> 'NONE' then o.error end as new_error
  ), noted as (
    insert into signalbox.failure
    select id, started_at, v_now, attempts, new_error from back
    where new_error is not null and attempts <= 50
  ), woken as (
    insert into signalbox.wake
    select distinct destination, group_key from back where group_key is not null
  )
  select array_agg(id) filter (where cancel_requested),
    array_agg(id) filter (where failed_call and not cancel_requested)
  into v_cancelled, v_failed_calls from back;

  perform signalbox.retire('CANCELLED', v_cancelled);
  perform signalbox.retire('FAILED', v_failed_calls);
end $$;


--
-- Name: release_request(bigint, bytea); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.release_request(p_id bigint, p_results bytea) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v_queue text;
begin
  update signalbox.item set status = 'READY', args_kind = 'RESULTS', args = p_results
  where id = p_id and status = 'TODO' returning queue into v_queue;
  return v_queue;
end $$;


--
-- Name: release_todo(text); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.release_todo(p_destination text) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v_released bigint;
begin
  -- signalbox.choose_heads updates the same rows, in another order.
  perform pg_advisory_xact_lock(signalbox.groups_lock(p_destination));
  update signalbox.item set status = 'READY' where destination = p_destination and status = 'TODO';
  get diagnostics v_released = row_count;
  return v_released;
end $$;


--
-- Name: replace_dead_nodes(bigint); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.replace_dead_nodes(p_lease_millis bigint) RETURNS SETOF bigint
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: require_fence(integer, integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.require_fence(p_moved integer, p_expected integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  if p_moved <> p_expected then
    raise exception 'The item was taken from this node, so its handler may not commit';
  end if;
end $$;


--
-- Name: retire(text, bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.retire(p_status text, p_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  if cardinality(p_ids) > 0 then
    perform signalbox.archive(p_status, p_ids, null,
      array_fill('NONE'::text, array[cardinality(p_ids)]),
      array_fill(''::bytea, array[cardinality(p_ids)]));
  end if;
end $$;


--
-- Name: retry(bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.retry(p_ids bigint[]) RETURNS void
    LANGUAGE sql
    AS $$
  with retried as (
    update signalbox.item
    set status = 'READY', attempts = 0,
      turn = case when group_key is not null then coalesce(turn, 'WAITING') end
    where id = any(p_ids) returning destination, group_key
  )
  insert into signalbox.wake select distinct * from retried where group_key is not null
$$;


--
-- Name: save_join(text, text[], text[], integer[], text[], integer[], bigint[], integer[], text[], bigint[], bigint[], bigint[], text[], integer[], text[], boolean[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.save_join(p_join text, p_removed text[], p_instances text[], p_lanes integer[], p_states text[], p_parts integer[], p_bytes bigint[], p_needed integer[], p_seen text[], p_opened_micros bigint[], p_due_micros bigint[], p_part_items bigint[], p_part_instances text[], p_part_places integer[], p_part_components text[], p_part_late boolean[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
begin
  if cardinality(p_removed) > 0 then
    delete from signalbox.join_part where join_name = p_join and instance = any(p_removed);
    delete from signalbox.join_instance where ctid = any(array(
      select (select ctid from signalbox.join_instance where join_name = p_join and instance = n)
      from unnest(p_removed) n));
  end if;

  insert into signalbox.join_instance
  select signalbox.from_micros(opened), signalbox.from_micros(due), bytes, parts, needed, lane, state,
    p_join, instance, seen
  from unnest(p_instances, p_lanes, p_states, p_parts, p_bytes, p_needed, p_seen, p_opened_micros,
    p_due_micros) n(instance, lane, state, parts, bytes, needed, seen, opened, due)
  on conflict (join_name, instance) do update
  set due_at = excluded.due_at, bytes = excluded.bytes, parts = excluded.parts,
    needed = excluded.needed, state = excluded.state, seen = excluded.seen;

  insert into signalbox.join_part
  select i.id, i.created_at, n.place, n.late, p_join, n.instance, n.component, i.attributes,
    i.input_kind, i.input
  from unnest(p_part_items, p_part_instances, p_part_places, p_part_components, p_part_late)
      n(id, instance, place, component, late)
    join signalbox.item i using (id);
end $$;


--
-- Name: settle_sends(text, bigint, boolean); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.settle_sends(p_service text, p_row bigint, p_committed boolean) RETURNS SETOF text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
declare
  v_held signalbox.held_item;
begin
  for v_held in
    delete from signalbox.held_item where service = p_service and row_id = p_row returning *
  loop
    if p_committed then
      return query
        update signalbox.item set due_at = v_held.due_at where id = v_held.item_id returning queue;
    else
      delete from signalbox.item_key k using signalbox.item i
      where i.id = v_held.item_id and k.destination = i.destination and k.key = i.key;
      perform signalbox.cancel(array[v_held.item_id]);
    end if;
  end loop;
end $$;


--
-- Name: share_slots(bigint, text[], integer[], boolean[], integer[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.share_slots(p_node bigint, p_queues text[], p_threads integer[], p_wanted boolean[], p_in_use integer[]) RETURNS integer[]
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: stalled_items(); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.stalled_items() RETURNS TABLE(queue text, stalled bigint)
    LANGUAGE sql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$select i.queue, count(*) from signalbox.item i where i.stalled group by 1$$;


--
-- Name: store_quickly(regclass, name); Type: PROCEDURE; Schema: signalbox; Owner: -
--

CREATE PROCEDURE signalbox.store_quickly(IN p_table regclass, IN p_column name)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('alter table %s alter %I set compression lz4', p_table, p_column);
exception when feature_not_supported then
  execute format('alter table %s alter %I set storage external', p_table, p_column);
end $$;


--
-- Name: sweep(); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.sweep(OUT queues text[], OUT next_due_nanos bigint) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: table_rows(text, bigint[]); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.table_rows(p_service text, p_rows bigint[]) RETURNS TABLE(row_id bigint, item_id bigint, left_none boolean, status text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
begin
  -- The limit keeps this one probe for each row, even when the statistics say "empty".
  return query
    select r.row_id, r.item_id, r.left_none,
      (select i.status from signalbox.item i where i.id = r.item_id)
    from unnest(p_rows) n(id), lateral (
      select * from signalbox.table_row t where t.service = p_service and t.row_id = n.id limit 1) r;
end $$;


--
-- Name: tidy(integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.tidy(p_limit integer) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: use_indexes(); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.use_indexes() RETURNS void
    LANGUAGE sql
    AS $$
  select set_config(name, 'off', true)
  from unnest('{enable_seqscan,enable_bitmapscan,enable_sort,enable_hashjoin,enable_mergejoin,jit}'::text[]) name
$$;


--
-- Name: with_followers(bigint[], integer); Type: FUNCTION; Schema: signalbox; Owner: -
--

CREATE FUNCTION signalbox.with_followers(p_heads bigint[], p_limit integer) RETURNS bigint[]
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
begin
  return array(
    with head as (
      -- Later heads look less far ahead, which bounds the work at n log n.
      select i.id, i.queue, i.destination, i.group_key, i.priority, p_limit / h.rank as depth
      from unnest(p_heads) with ordinality h(id, rank) join signalbox.item i using (id)
    ), candidate as (
      select id, priority, id as position, 0 as place, false as is_horizon from head
      union all
      select f.id, head.priority, greatest(f.id, head.id), f.place, f.place > head.depth
      from head,
        lateral (
          select i.id, row_number() over line as place,
            bool_and(i.status = 'READY' and i.due_at is null and i.queue = head.queue
              and i.priority = head.priority) over line as unbroken
          from signalbox.item i
          where i.destination = head.destination and i.group_key = head.group_key
            and i.turn = 'WAITING'
          window line as (order by i.id rows unbounded preceding)
          order by i.id limit head.depth + 1) f
      where head.group_key is not null and f.unbroken
    )
    select id from (
      select id, row_number() over start as place, bool_or(is_horizon) over start as past_horizon
      from candidate
      window start as (order by priority, position, place rows unbounded preceding)) ordered
    where not past_horizon
    order by place limit p_limit);
end $$;


--
-- Name: fixture; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fixture (
    made_at timestamp with time zone
);


--
-- Name: inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inbox (
    id integer NOT NULL,
    status text DEFAULT 'NONE'::text,
    runs integer DEFAULT 0
);


--
-- Name: inbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.inbox_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: inbox_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;


--
-- Name: alarm; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.alarm (
    name text NOT NULL COLLATE pg_catalog."C",
    timetable text NOT NULL,
    due_at timestamp with time zone NOT NULL
);


--
-- Name: audit; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.audit (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    succeeded boolean NOT NULL,
    user_name text NOT NULL,
    action text NOT NULL,
    outcome text NOT NULL
);


--
-- Name: audit_id_seq; Type: SEQUENCE; Schema: signalbox; Owner: -
--

ALTER TABLE signalbox.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME signalbox.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: committed; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.committed (
    id bigint NOT NULL,
    claim bigint NOT NULL,
    result_kind text NOT NULL,
    result bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');


--
-- Name: failure; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.failure (
    item_id bigint NOT NULL,
    started_at timestamp with time zone,
    failed_at timestamp with time zone NOT NULL,
    attempt integer NOT NULL,
    error text NOT NULL
);


--
-- Name: held_item; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.held_item (
    item_id bigint NOT NULL,
    row_id bigint NOT NULL,
    due_at timestamp with time zone,
    service text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: history; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.history (
    id bigint NOT NULL,
    parent_id bigint,
    root_id bigint,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone NOT NULL,
    attempts integer NOT NULL,
    priority integer NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    queue text NOT NULL COLLATE pg_catalog."C",
    key text COLLATE pg_catalog."C",
    group_key text COLLATE pg_catalog."C",
    caller text,
    attributes text,
    error text,
    stack_trace text,
    input_kind text NOT NULL,
    input bytea NOT NULL,
    args_kind text NOT NULL,
    args bytea NOT NULL,
    result_kind text NOT NULL,
    result bytea NOT NULL,
    CONSTRAINT finished_status CHECK ((status = ANY (ARRAY['DONE'::text, 'CANCELLED'::text, 'FAILED'::text])))
);


--
-- Name: item_id; Type: SEQUENCE; Schema: signalbox; Owner: -
--

CREATE SEQUENCE signalbox.item_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: item_key; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.item_key (
    item_id bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    destination text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: join_link; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.join_link (
    item_id bigint NOT NULL,
    part_id bigint NOT NULL
);


--
-- Name: migration; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.migration (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: node; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.node (
    id bigint NOT NULL,
    name text NOT NULL,
    session_name text,
    seen_at timestamp with time zone NOT NULL,
    replaced boolean DEFAULT false NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    node_group text,
    configuration text,
    refresh_error text,
    refreshes text[] DEFAULT '{}'::text[] NOT NULL
);


--
-- Name: node_id_seq; Type: SEQUENCE; Schema: signalbox; Owner: -
--

ALTER TABLE signalbox.node ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME signalbox.node_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: polling_cycle; Type: SEQUENCE; Schema: signalbox; Owner: -
--

CREATE SEQUENCE signalbox.polling_cycle
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: queue; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.queue (
    name text NOT NULL COLLATE pg_catalog."C",
    paused boolean DEFAULT false NOT NULL,
    next_start_at timestamp with time zone,
    disabled_threads integer DEFAULT 0 NOT NULL,
    threads integer,
    CONSTRAINT queue_threads_check CHECK ((threads > 0))
);


--
-- Name: session; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.session (
    expires_at timestamp with time zone NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: slot; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.slot (
    queue text NOT NULL COLLATE pg_catalog."C",
    node bigint NOT NULL,
    held integer NOT NULL,
    wanted boolean NOT NULL,
    arrival bigint NOT NULL,
    CONSTRAINT slot_held_check CHECK ((held >= 0))
);


--
-- Name: slot_arrival_seq; Type: SEQUENCE; Schema: signalbox; Owner: -
--

ALTER TABLE signalbox.slot ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME signalbox.slot_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: table_row; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.table_row (
    row_id bigint NOT NULL,
    item_id bigint NOT NULL,
    left_none boolean DEFAULT false NOT NULL,
    service text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000');


--
-- Name: taken_file; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.taken_file (
    cycle bigint NOT NULL,
    directory text NOT NULL COLLATE pg_catalog."C",
    uri text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL
);


--
-- Name: tally; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.tally (
    at timestamp with time zone NOT NULL,
    done bigint NOT NULL,
    failed bigint NOT NULL,
    wait_millis double precision NOT NULL,
    run_millis double precision NOT NULL,
    step_seconds integer NOT NULL,
    queue text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: wake; Type: TABLE; Schema: signalbox; Owner: -
--

CREATE TABLE signalbox.wake (
    destination text NOT NULL COLLATE pg_catalog."C",
    group_key text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');


--
-- Name: inbox id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);


--
-- Data for Name: fixture; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fixture VALUES ('2027-01-04 16:25:27.568582+00');


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES (1, 'NONE', 0);


--
-- Data for Name: alarm; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.alarm VALUES ('router:shipping', 'every 86400000ms', '2027-01-05 16:25:21.768444+00');


--
-- Data for Name: audit; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.audit OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-04 16:25:26.92647+00', true, 'admin', 'POST /queues/Held/pause', 'OK');
INSERT INTO signalbox.audit OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-04 16:25:27.012018+00', true, 'admin', 'POST /queues/signalbox.table.Inbox/pause', 'OK');


--
-- Data for Name: committed; Type: TABLE DATA; Schema: signalbox; Owner: -
--



--
-- Data for Name: failure; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.failure VALUES (12, '2027-01-04 16:25:27.253291+00', '2027-01-04 16:25:27.274487+00', 1, 'java.lang.IllegalStateException: out of stock');


--
-- Data for Name: held_item; Type: TABLE DATA; Schema: signalbox; Owner: -
--



--
-- Data for Name: history; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.history VALUES (1, NULL, NULL, '2027-01-04 16:25:27.072983+00', '2027-01-04 16:25:27.090621+00', '2027-01-04 16:25:27.124361+00', 1, 5, 'DONE', 'Open', 'finished', NULL, 'admin', '{"Region":"EU"}', NULL, NULL, 'JSON', '\x2266696e697368656422', 'NONE', '\x', 'TEXT', '\x676f742066696e6973686564');
INSERT INTO signalbox.history VALUES (6, NULL, NULL, '2027-01-04 16:25:27.170313+00', '2027-01-04 16:25:27.176482+00', '2027-01-04 16:25:27.198744+00', 1, 5, 'DONE', 'Convert', NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x227465787422', 'NONE', '\x', 'TEXT', '\x636166c3a9');
INSERT INTO signalbox.history VALUES (7, NULL, NULL, '2027-01-04 16:25:27.170313+00', '2027-01-04 16:25:27.197346+00', '2027-01-04 16:25:27.213233+00', 1, 5, 'DONE', 'Convert', NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x22627974657322', 'NONE', '\x', 'BYTES', '\xe9');
INSERT INTO signalbox.history VALUES (8, NULL, NULL, '2027-01-04 16:25:27.170313+00', '2027-01-04 16:25:27.202881+00', '2027-01-04 16:25:27.227041+00', 1, 5, 'DONE', 'Convert', NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x226f626a65637422', 'NONE', '\x', 'JAVA', '\xaced0005737200266f72672e7369676e616c626f782e746573742e73746f7265642e4465706f742450617263656c00000000000000000200014c00056c6162656c7400124c6a6176612f6c616e672f537472696e673b787074000766726167696c65');
INSERT INTO signalbox.history VALUES (17, NULL, NULL, '2027-01-04 16:25:27.390429+00', '2027-01-04 16:25:27.396546+00', '2027-01-04 16:25:27.420369+00', 1, 5, 'DONE', 'signalbox.join.Pair', NULL, 'lane 2', 'admin', NULL, NULL, NULL, 'JSON', '\x226561726c7922', 'NONE', '\x', 'NONE', '\x');
INSERT INTO signalbox.history VALUES (19, 18, 18, '2027-01-04 16:25:27.428886+00', '2027-01-04 16:25:27.433786+00', '2027-01-04 16:25:27.442676+00', 1, 5, 'DONE', 'Open', NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x2261736b656422', 'NONE', '\x', 'TEXT', '\x676f742061736b6564');
INSERT INTO signalbox.history VALUES (21, 19, 18, '2027-01-04 16:25:27.439044+00', '2027-01-04 16:25:27.446076+00', '2027-01-04 16:25:27.46628+00', 1, 5, 'DONE', 'signalbox.join.function.results', NULL, 'lane 3', 'admin', '{"Parts":2}', NULL, NULL, 'TEXT', '\x676f742061736b6564', 'NONE', '\x', 'NONE', '\x');


--
-- Data for Name: item; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.item VALUES (2, NULL, NULL, '2027-01-04 16:25:27.102605+00', '2027-01-04 16:30:27+00', NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Open', 'queue:Open', 'soon', NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x22736f6f6e22', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (3, NULL, NULL, '2027-01-04 16:25:27.125068+00', '2027-01-05 16:25:27+00', NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Open', 'queue:Open', 'later', NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x226c6174657222', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (4, NULL, NULL, '2027-01-04 16:25:27.149545+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Held', 'queue:Held', 'json', NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x7b22746f74616c223a5b312c322e355d7d', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (5, NULL, NULL, '2027-01-04 16:25:27.149545+00', NULL, NULL, NULL, NULL, 0, 0, 1, false, false, 'READY', 'Held', 'queue:Held', NULL, NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x22757267656e7422', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (9, 6, 6, '2027-01-04 16:25:27.183693+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Held', 'queue:Held', NULL, NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'TEXT', '\x636166c3a9', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (10, 7, 7, '2027-01-04 16:25:27.200655+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Held', 'queue:Held', NULL, NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'BYTES', '\xe9', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (11, 8, 8, '2027-01-04 16:25:27.218652+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Held', 'queue:Held', NULL, NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'JAVA', '\xaced0005737200266f72672e7369676e616c626f782e746573742e73746f7265642e4465706f742450617263656c00000000000000000200014c00056c6162656c7400124c6a6176612f6c616e672f537472696e673b787074000766726167696c65', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (12, NULL, NULL, '2027-01-04 16:25:27.244288+00', NULL, '2027-01-04 16:25:27.253291+00', NULL, NULL, 1, 0, 5, false, false, 'FAILED', 'Flaky', 'queue:Flaky', 'failed', 'g', 'HEAD', NULL, 'admin', NULL, 'java.lang.IllegalStateException: out of stock', 'java.lang.IllegalStateException: out of stock
	at org.signalbox.test.stored.Depot.refuse(Depot.java:46)
	at java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:104)
	at java.base/java.lang.reflect.Method.invoke(Method.java:565)
	at org.signalbox.engine.application.Invocations.invoke(Invocations.java:36)
	at org.signalbox.engine.application.HandlerMethods.call(HandlerMethods.java:37)
	at org.signalbox.engine.application.HandlerMethods$Proxy$_$$_WeldClientProxy.call(Unknown Source)
	at org.signalbox.engine.queue.NamedQueues.lambda$usersHandler$1(NamedQueues.java:60)
	at org.signalbox.engine.queue.NamedQueues$Hooked.handle(NamedQueues.java:66)
	at org.signalbox.engine.queue.Handler.handleAll(Handler.java:27)
	at org.signalbox.engine.worker.Attempt.runHandlers(Attempt.java:40)
	at org.signalbox.engine.worker.HandlerTransaction.commit(HandlerTransaction.java:70)
	at org.signalbox.engine.worker.HandlerTransaction.run(HandlerTransaction.java:62)
	at java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:104)
	at java.base/java.lang.reflect.Method.invoke(Method.java:565)
	at org.glassfish.exousia.AuthorizationService.lambda$invokeBeanMethod$2(AuthorizationService.java:498)
	at org.glassfish.exousia.AuthorizationService.runInScope(AuthorizationService.java:582)
	at org.glassfish.exousia.AuthorizationService.invokeBeanMethod(AuthorizationService.java:498)
	at org.glassfish.ejb.security.application.EJBSecurityManager.invoke(EJBSecurityManager.java:268)
	at com.sun.ejb.containers.BaseContainer.invokeBeanMethod(BaseContainer.java:4742)
	at com.sun.ejb.EjbInvocation.invokeBeanMethod(EjbInvocation.java:654)
	at com.sun.ejb.containers.interceptors.AroundInvokeChainImpl.invokeNext(InterceptorManager.java:832)
	at com.sun.ejb.EjbInvocation.proceed(EjbInvocation.java:604)
	at com.sun.ejb.containers.interceptors.SystemInterceptorProxy.doCall(SystemInterceptorProxy.java:163)
	at com.sun.ejb.containers.interceptors.SystemInterceptorProxy.aroundInvoke(SystemInterceptorProxy.java:140)
	at java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:104)
	at java.base/java.lang.reflect.Method.invoke(Method.java:565)
	at com.sun.ejb.containers.interceptors.AroundInvokeInterceptor.intercept(InterceptorManager.java:868)
	at com.sun.ejb.containers.interceptors.AroundInvokeChainImpl.invokeNext(InterceptorManager.java:831)
	at com.sun.ejb.EjbInvocation.proceed(EjbInvocation.java:604)
	at org.jboss.weld.module.ejb.AbstractEJBRequestScopeActivationInterceptor.aroundInvoke(AbstractEJBRequestScopeActivationInterceptor.java:87)
	at org.jboss.weld.module.ejb.SessionBeanInterceptor.aroundInvoke(SessionBeanInterceptor.java:52)
	at java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:104)
	at java.base/java.lang.reflect.Method.invoke(Method.java:565)
	at com.sun.ejb.containers.interceptors.AroundInvokeInterceptor.intercept(InterceptorManager.java:868)
	at com.sun.ejb.containers.interceptors.AroundInvokeChainImpl.invokeNext(InterceptorManager.java:831)
	at com.sun.ejb.containers.interceptors.InterceptorManager.intercept(InterceptorManager.java:375)
	at com.sun.ejb.containers.BaseContainer.__intercept(BaseContainer.java:4715)
	at com.sun.ejb.containers.BaseContainer.intercept(BaseContainer.java:4704)
	at com.sun.ejb.containers.EJBLocalObjectInvocationHandler.invoke(EJBLocalObjectInvocationHandler.java:212)
	at com.sun.ejb.containers.EJBLocalObjectInvocationHandlerDelegate.invoke(EJBLocalObjectInvocationHandlerDelegate.java:90)
	at jdk.proxy5/jdk.proxy5.$Proxy238.run(Unknown Source)
	at org.signalbox.engine.worker.__EJB31_Generated__HandlerTransaction__Intf____Bean__.run(Unknown Source)
	at org.signalbox.engine.worker.TaskRunner.attempt(TaskRunner.java:86)
	at org.signalbox.engine.worker.TaskRunner.runSingly(TaskRunner.java:76)
	at org.signalbox.engine.worker.TaskRunner.lambda$run$0(TaskRunner.java:58)
	at org.signalbox.engine.worker.TaskRunner.forEachOpenStep(TaskRunner.java:130)
	at org.signalbox.engine.worker.TaskRunner.run(TaskRunner.java:58)
	at java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:104)
	at java.base/java.lang.reflect.Method.invoke(Method.java:565)
	at org.jboss.weld.bean.proxy.AbstractBeanInstance.invoke(AbstractBeanInstance.java:39)
	at org.jboss.weld.bean.proxy.ProxyMethodHandler.invoke(ProxyMethodHandler.java:109)
	at org.signalbox.engine.worker.TaskRunner$Proxy$_$$_WeldClientProxy.run(Unknown Source)
	at org.signalbox.engine.worker.QueueRunner.run(QueueRunner.java:188)
	at org.signalbox.engine.worker.QueueRunner.work(QueueRunner.java:169)
	at java.base/java.lang.Thread.run(Thread.java:1474)
	at org.glassfish.concurro.ManagedThreadFactoryImpl$ManagedThread.run(ManagedThreadFactoryImpl.java:333)
', 'JSON', '\x22666972737422', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (13, NULL, NULL, '2027-01-04 16:25:27.314107+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Flaky', 'queue:Flaky', NULL, 'g', 'WAITING', NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x227365636f6e6422', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (14, NULL, NULL, '2027-01-04 16:25:27.314107+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Flaky', 'queue:Flaky', NULL, 'g', 'WAITING', NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x22746869726422', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (15, NULL, NULL, '2027-01-04 16:25:27.331985+00', NULL, '2027-01-04 16:25:27.338424+00', 1, 2140698375088126949, 0, 0, 5, false, false, 'RUNNING', 'Slow', 'queue:Slow', 'running', NULL, NULL, NULL, 'admin', NULL, NULL, NULL, 'JSON', '\x2272756e6e696e6722', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (16, NULL, NULL, '2027-01-04 16:25:27.363882+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'TODO', 'wt.router.shipping.1', 'router:shipping', 'todo', NULL, NULL, 'org.signalbox.test.stored.Depot$Shipped java.lang.Object', 'admin', '{"EventType":"Shipped"}', NULL, NULL, 'JSON', '\x22746f20646f22', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (20, 18, 18, '2027-01-04 16:25:27.428886+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'Held', 'queue:Held', NULL, NULL, NULL, 'REQUEST 18 1 2', 'admin', NULL, NULL, NULL, 'JSON', '\x2261736b656422', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (18, NULL, NULL, '2027-01-04 16:25:27.423328+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'TODO', 'signalbox.function.Both', 'function:Both', 'request', NULL, NULL, '19,20

', 'admin', NULL, NULL, NULL, 'JSON', '\x2261736b656422', 'NONE', '\x', NULL, false);
INSERT INTO signalbox.item VALUES (22, NULL, NULL, '2027-01-04 16:25:27.521473+00', NULL, NULL, NULL, NULL, 0, 0, 5, false, false, 'READY', 'signalbox.table.Inbox', 'table:Inbox', NULL, 'in order', 'WAITING', NULL, NULL, NULL, NULL, NULL, 'TEXT', '\x31', 'NONE', '\x', NULL, false);


--
-- Data for Name: item_key; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.item_key VALUES (1, '2027-01-11 17:25:27.072983+00', 'queue:Open', 'finished');
INSERT INTO signalbox.item_key VALUES (2, '2027-01-11 17:25:27.102605+00', 'queue:Open', 'soon');
INSERT INTO signalbox.item_key VALUES (3, '2027-01-11 17:25:27.125068+00', 'queue:Open', 'later');
INSERT INTO signalbox.item_key VALUES (4, '2027-01-11 17:25:27.149545+00', 'queue:Held', 'json');
INSERT INTO signalbox.item_key VALUES (12, '2027-01-11 17:25:27.244288+00', 'queue:Flaky', 'failed');
INSERT INTO signalbox.item_key VALUES (15, '2027-01-11 17:25:27.331985+00', 'queue:Slow', 'running');
INSERT INTO signalbox.item_key VALUES (16, '2027-01-11 17:25:27.363882+00', 'router:shipping', 'todo');
INSERT INTO signalbox.item_key VALUES (18, '2027-01-11 17:25:27.423328+00', 'function:Both', 'request');


--
-- Data for Name: join_instance; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.join_instance VALUES ('2027-01-04 16:25:27.390429+00', '2027-01-05 16:25:27.390429+00', 10, 1, 0, 2, 'OPEN', 'Pair', 'order-1', 'a');
INSERT INTO signalbox.join_instance VALUES ('2027-01-04 16:25:27.439044+00', NULL, 29, 1, 2, 3, 'OPEN', 'function.results', '18', '');


--
-- Data for Name: join_link; Type: TABLE DATA; Schema: signalbox; Owner: -
--



--
-- Data for Name: join_part; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.join_part VALUES (17, '2027-01-04 16:25:27.390429+00', 1, false, 'Pair', 'order-1', 'a', NULL, 'JSON', '\x226561726c7922');
INSERT INTO signalbox.join_part VALUES (21, '2027-01-04 16:25:27.439044+00', 1, false, 'function.results', '18', '0000 Open', '{"Parts":2}', 'TEXT', '\x676f742061736b6564');


--
-- Data for Name: migration; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.migration VALUES (0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"signalbox"', NULL, 'signalbox', '2027-01-04 16:25:21.407301', 0, true);
INSERT INTO signalbox.migration VALUES (1, '1', 'items', 'SQL', 'V1__items.sql', 1565333480, 'signalbox', '2027-01-04 16:25:21.425651', 35, true);
INSERT INTO signalbox.migration VALUES (2, '2', 'joins', 'SQL', 'V2__joins.sql', 1748074332, 'signalbox', '2027-01-04 16:25:21.493164', 8, true);
INSERT INTO signalbox.migration VALUES (3, '3', 'directories', 'SQL', 'V3__directories.sql', -198360093, 'signalbox', '2027-01-04 16:25:21.50824', 4, true);
INSERT INTO signalbox.migration VALUES (4, '4', 'functions', 'SQL', 'V4__functions.sql', 1440778329, 'signalbox', '2027-01-04 16:25:21.51974', 6, true);
INSERT INTO signalbox.migration VALUES (5, '5', 'tables', 'SQL', 'V5__tables.sql', 2064952390, 'signalbox', '2027-01-04 16:25:21.531622', 6, true);
INSERT INTO signalbox.migration VALUES (6, '6', 'operations', 'SQL', 'V6__operations.sql', 455676922, 'signalbox', '2027-01-04 16:25:21.543784', 16, true);
INSERT INTO signalbox.migration VALUES (7, '7', 'services', 'SQL', 'V7__services.sql', -2111204170, 'signalbox', '2027-01-04 16:25:21.57029', 5, true);
INSERT INTO signalbox.migration VALUES (8, '8', 'committed', 'SQL', 'V8__committed.sql', 430022355, 'signalbox', '2027-01-04 16:25:21.582124', 4, true);
INSERT INTO signalbox.migration VALUES (9, NULL, 'accept', 'SQL', 'R__accept.sql', -1200011742, 'signalbox', '2027-01-04 16:25:21.592094', 5, true);
INSERT INTO signalbox.migration VALUES (10, NULL, 'claim', 'SQL', 'R__claim.sql', -1801680011, 'signalbox', '2027-01-04 16:25:21.605887', 5, true);
INSERT INTO signalbox.migration VALUES (11, NULL, 'cluster', 'SQL', 'R__cluster.sql', -266358003, 'signalbox', '2027-01-04 16:25:21.618242', 3, true);
INSERT INTO signalbox.migration VALUES (12, NULL, 'finish', 'SQL', 'R__finish.sql', -747848938, 'signalbox', '2027-01-04 16:25:21.628183', 5, true);
INSERT INTO signalbox.migration VALUES (13, NULL, 'groups', 'SQL', 'R__groups.sql', 1478412221, 'signalbox', '2027-01-04 16:25:21.640738', 3, true);
INSERT INTO signalbox.migration VALUES (14, NULL, 'joins', 'SQL', 'R__joins.sql', 1334958118, 'signalbox', '2027-01-04 16:25:21.649314', 3, true);
INSERT INTO signalbox.migration VALUES (15, NULL, 'operations', 'SQL', 'R__operations.sql', -1612667498, 'signalbox', '2027-01-04 16:25:21.658976', 3, true);
INSERT INTO signalbox.migration VALUES (16, NULL, 'requests', 'SQL', 'R__requests.sql', 1780376256, 'signalbox', '2027-01-04 16:25:21.669071', 2, true);
INSERT INTO signalbox.migration VALUES (17, NULL, 'tables', 'SQL', 'R__tables.sql', 19134610, 'signalbox', '2027-01-04 16:25:21.675744', 2, true);


--
-- Data for Name: node; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.node OVERRIDING SYSTEM VALUE VALUES (1, '20249@vm', 'signalbox-bd540596-6ef0-4af4-a925-520d1cb8d3c0', '2027-01-04 16:25:27.455644+00', false, '2027-01-04 16:25:21.763608+00', NULL, '14bfcd48', NULL, '{}');


--
-- Data for Name: queue; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.queue VALUES ('Agent', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('Assemble', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('Convert', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('Flaky', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('Open', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('Slow', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.function.Both', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.join.Pair', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.join.function.results', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.refused', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.relay', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.replies', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('wt.router.shipping.1', false, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('Held', true, NULL, 0, NULL);
INSERT INTO signalbox.queue VALUES ('signalbox.table.Inbox', true, NULL, 0, NULL);


--
-- Data for Name: session; Type: TABLE DATA; Schema: signalbox; Owner: -
--



--
-- Data for Name: slot; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('Open', 1, 8, true, 1);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('Held', 1, 1, true, 2);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('Convert', 1, 1, true, 3);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('Flaky', 1, 8, true, 4);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('Slow', 1, 8, true, 5);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('signalbox.join.Pair', 1, 4, true, 6);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('signalbox.join.function.results', 1, 4, true, 7);
INSERT INTO signalbox.slot OVERRIDING SYSTEM VALUE VALUES ('signalbox.table.Inbox', 1, 1, true, 8);


--
-- Data for Name: table_row; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.table_row VALUES (1, 22, false, 'Inbox inbox');


--
-- Data for Name: taken_file; Type: TABLE DATA; Schema: signalbox; Owner: -
--



--
-- Data for Name: tally; Type: TABLE DATA; Schema: signalbox; Owner: -
--



--
-- Data for Name: wake; Type: TABLE DATA; Schema: signalbox; Owner: -
--

INSERT INTO signalbox.wake VALUES ('table:Inbox', 'in order');


--
-- Name: inbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.inbox_id_seq', 1, true);


--
-- Name: audit_id_seq; Type: SEQUENCE SET; Schema: signalbox; Owner: -
--

SELECT pg_catalog.setval('signalbox.audit_id_seq', 2, true);


--
-- Name: item_id; Type: SEQUENCE SET; Schema: signalbox; Owner: -
--

SELECT pg_catalog.setval('signalbox.item_id', 22, true);


--
-- Name: node_id_seq; Type: SEQUENCE SET; Schema: signalbox; Owner: -
--

SELECT pg_catalog.setval('signalbox.node_id_seq', 1, true);


--
-- Name: polling_cycle; Type: SEQUENCE SET; Schema: signalbox; Owner: -
--

SELECT pg_catalog.setval('signalbox.polling_cycle', 1, false);


--
-- Name: slot_arrival_seq; Type: SEQUENCE SET; Schema: signalbox; Owner: -
--

SELECT pg_catalog.setval('signalbox.slot_arrival_seq', 8, true);


--
-- Name: inbox inbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);


--
-- Name: alarm alarm_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.alarm
    ADD CONSTRAINT alarm_pkey PRIMARY KEY (name);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


--
-- Name: committed committed_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.committed
    ADD CONSTRAINT committed_pkey PRIMARY KEY (id);


--
-- Name: held_item held_item_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.held_item
    ADD CONSTRAINT held_item_pkey PRIMARY KEY (service, row_id, item_id);


--
-- Name: history history_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (id);


--
-- Name: item_key item_key_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.item_key
    ADD CONSTRAINT item_key_pkey PRIMARY KEY (destination, key);


--
-- Name: item item_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.item
    ADD CONSTRAINT item_pkey PRIMARY KEY (id);


--
-- Name: join_instance join_instance_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.join_instance
    ADD CONSTRAINT join_instance_pkey PRIMARY KEY (join_name, instance);


--
-- Name: join_link join_link_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.join_link
    ADD CONSTRAINT join_link_pkey PRIMARY KEY (item_id, part_id);


--
-- Name: join_part join_part_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.join_part
    ADD CONSTRAINT join_part_pkey PRIMARY KEY (join_name, instance, place);


--
-- Name: migration migration_pk; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.migration
    ADD CONSTRAINT migration_pk PRIMARY KEY (installed_rank);


--
-- Name: node node_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.node
    ADD CONSTRAINT node_pkey PRIMARY KEY (id);


--
-- Name: queue queue_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);


--
-- Name: session session_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (digest);


--
-- Name: slot slot_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.slot
    ADD CONSTRAINT slot_pkey PRIMARY KEY (queue, node);


--
-- Name: table_row table_row_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.table_row
    ADD CONSTRAINT table_row_pkey PRIMARY KEY (service, row_id);


--
-- Name: taken_file taken_file_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.taken_file
    ADD CONSTRAINT taken_file_pkey PRIMARY KEY (directory, uri);


--
-- Name: tally tally_pkey; Type: CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.tally
    ADD CONSTRAINT tally_pkey PRIMARY KEY (step_seconds, at, queue);


--
-- Name: inbox_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX inbox_status_id_idx ON public.inbox USING btree (status, id);


--
-- Name: audit_by_time; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX audit_by_time ON signalbox.audit USING btree (at);


--
-- Name: failure_by_item; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX failure_by_item ON signalbox.failure USING btree (item_id);


--
-- Name: history_by_key; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX history_by_key ON signalbox.history USING btree (key, id) WHERE (key !~~ 'ID:%'::text);


--
-- Name: history_by_parent; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX history_by_parent ON signalbox.history USING btree (parent_id) WHERE (parent_id IS NOT NULL);


--
-- Name: history_by_queue; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX history_by_queue ON signalbox.history USING btree (queue, status, id);


--
-- Name: item_by_key; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_by_key ON signalbox.item USING btree (key, id) WHERE (key !~~ 'ID:%'::text);


--
-- Name: item_by_parent; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_by_parent ON signalbox.item USING btree (parent_id) WHERE (parent_id IS NOT NULL);


--
-- Name: item_claimable; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_claimable ON signalbox.item USING btree (queue, priority, id) WHERE ((status = 'READY'::text) AND (due_at IS NULL) AND ((turn IS NULL) OR (turn = 'HEAD'::text)));


--
-- Name: item_delayed; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_delayed ON signalbox.item USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: item_failed; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_failed ON signalbox.item USING btree (queue, id) WHERE (status = 'FAILED'::text);


--
-- Name: item_key_expiry; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_key_expiry ON signalbox.item_key USING btree (expires_at);


--
-- Name: item_line; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_line ON signalbox.item USING btree (destination, group_key, turn, id) WHERE (turn IS NOT NULL);


--
-- Name: item_stalled; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_stalled ON signalbox.item USING btree (queue) WHERE stalled;


--
-- Name: item_todo; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX item_todo ON signalbox.item USING btree (destination) WHERE (status = 'TODO'::text);


--
-- Name: join_instance_due; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX join_instance_due ON signalbox.join_instance USING btree (join_name, lane, due_at) WHERE (due_at IS NOT NULL);


--
-- Name: join_link_by_part; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX join_link_by_part ON signalbox.join_link USING btree (part_id);


--
-- Name: migration_s_idx; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX migration_s_idx ON signalbox.migration USING btree (success);


--
-- Name: one_head_per_group; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE UNIQUE INDEX one_head_per_group ON signalbox.item USING btree (destination, group_key) WHERE (turn = 'HEAD'::text);


--
-- Name: wake_destination; Type: INDEX; Schema: signalbox; Owner: -
--

CREATE INDEX wake_destination ON signalbox.wake USING btree (destination);


--
-- Name: slot slot_node_fkey; Type: FK CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.slot
    ADD CONSTRAINT slot_node_fkey FOREIGN KEY (node) REFERENCES signalbox.node(id) ON DELETE CASCADE;


--
-- Name: slot slot_queue_fkey; Type: FK CONSTRAINT; Schema: signalbox; Owner: -
--

ALTER TABLE ONLY signalbox.slot
    ADD CONSTRAINT slot_queue_fkey FOREIGN KEY (queue) REFERENCES signalbox.queue(name);


--
-- PostgreSQL database dump complete
--


