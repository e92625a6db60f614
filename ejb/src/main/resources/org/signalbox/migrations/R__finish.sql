-- Moves items to the history, each only if its claim is still the given one. Returns the places of
-- those that moved, from 1. An id alone would not do: it may be there twice, with two claims.
create or replace function signalbox.archive(
  p_status text, p_ids bigint[], p_claims bigint[], p_result_kinds text[], p_results bytea[])
returns integer[]
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
declare
  v_now timestamptz := signalbox.now();
  v_moved integer[];
  v_destinations text[];
  v_groups text[];
  v_old_keys text[];
begin
  with gone as (
    delete from signalbox.item i
    using unnest(p_ids, p_claims, p_result_kinds, p_results)
      with ordinality o(id, claim, result_kind, result, place)
    where i.id = o.id and i.claim is not distinct from o.claim
    returning i.*, o.place, o.result_kind, o.result,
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
  select coalesce(array_agg(place), '{}'),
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

-- Aborts a handler's transaction unless all its items were still its own.
create or replace function signalbox.require_fence(p_moved integer, p_expected integer) returns void
language plpgsql as $$
begin
  if p_moved <> p_expected then
    raise exception 'The item was taken from this node, so its handler may not commit';
  end if;
end $$;

-- Completes one item in its handler's transaction, if it is still the claim's. The lock makes a
-- put_back wait for that transaction, and so see its row.
create or replace function signalbox.commit_item(
  p_id bigint, p_claim bigint, p_result_kind text, p_result bytea)
returns void
language plpgsql
set enable_seqscan = off
as $$
begin
  insert into signalbox.committed
  select id, claim, p_result_kind, p_result from signalbox.item
  where id = p_id and claim = p_claim for share;
  if not found then
    perform signalbox.require_fence(0, 1);
  end if;
end $$;

-- Moves those of the items that have committed to the history.
create or replace function signalbox.archive_committed(p_ids bigint[]) returns void
language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set enable_bitmapscan = off
set jit = off
as $$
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

-- Ends claims without finishing their items, which become READY or FAILED, or CANCELLED if that was
-- asked for meanwhile. A charge is NONE, ATTEMPT or CRASH.
create or replace function signalbox.put_back(
  p_ids bigint[], p_claims bigint[], p_statuses text[], p_charges text[], p_delay_micros bigint[],
  p_errors text[], p_stack_traces text[], p_hold_groups boolean[]) returns void
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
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

-- Moves unclaimed items to the history, without a result.
create or replace function signalbox.retire(p_status text, p_ids bigint[]) returns void
language plpgsql as $$
begin
  if cardinality(p_ids) > 0 then
    perform signalbox.archive(p_status, p_ids, null,
      array_fill('NONE'::text, array[cardinality(p_ids)]),
      array_fill(''::bytea, array[cardinality(p_ids)]));
  end if;
end $$;

-- Cancels those of the items that are not claimed, and asks the others to stop.
create or replace function signalbox.cancel(p_ids bigint[]) returns void
language plpgsql set enable_seqscan = off set jit = off as $$
begin
  perform from signalbox.item where id = any(p_ids) order by id for update;
  update signalbox.item set cancel_requested = true where id = any(p_ids) and claim is not null;
  perform signalbox.retire(
    'CANCELLED', array(select id from signalbox.item where id = any(p_ids) and claim is null));
end $$;

-- Deletes up to p_limit history rows past their retention, and as many expired keys. Returns
-- whether there may be more.
create or replace function signalbox.clean(p_retention_millis bigint, p_limit integer)
returns boolean
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off
set jit = off as $$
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
  v_expired := array(select id from signalbox.history where id = any(v_expired) for update skip locked);
  delete from signalbox.history where id = any(v_expired);
  delete from signalbox.large_input where item_id = any(v_expired);

  delete from signalbox.item_key where ctid = any(array(
    select ctid from signalbox.item_key k
    where expires_at < v_now and not exists (select from signalbox.item where id = k.item_id)
    limit p_limit for update skip locked));
  get diagnostics v_keys = row_count;
  return p_limit in (v_keys, cardinality(v_expired));
end $$;
