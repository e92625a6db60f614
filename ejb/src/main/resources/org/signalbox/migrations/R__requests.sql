-- A request is an item on its function's to-do list. Its selector starts with its parts' ids.

-- Lets requests run with their results, unless they were cancelled. Returns their queues.
create or replace function signalbox.release_requests(p_ids bigint[], p_results bytea[])
returns setof text
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
begin
  -- The status is tested in a way that the index of to-do lists cannot serve.
  return query
  update signalbox.item i set status = 'READY', args_kind = 'RESULTS', args = n.results
  from unnest(p_ids, p_results) n(id, results)
  where i.id = n.id and i.status is not distinct from 'TODO'
  returning i.queue;
end $$;

-- What has become of some items. One snapshot sees each in exactly one of the two tables.
create or replace function signalbox.outcomes(p_ids bigint[])
returns table (
  id bigint, queue text, status text, selector text, error text, result_kind text, result bytea)
language plpgsql stable set enable_seqscan = off set jit = off as $$
begin
  return query
  select i.id, i.queue, i.status, i.selector, i.error, 'NONE', ''::bytea
  from signalbox.item i where i.id = any(p_ids)
  union all
  select h.id, h.queue, h.status, null, h.error, h.result_kind, h.result
  from signalbox.history h where h.id = any(p_ids);
end $$;
