-- A request is an item on its function's to-do list. Its selector starts with its parts' ids.

create or replace function signalbox.note_parts(p_id bigint, p_selector text) returns void
language plpgsql set enable_seqscan = off set jit = off as $$
begin
  update signalbox.item set selector = p_selector where id = p_id;
end $$;

-- Lets a request run with its results. Returns its queue, or null if it was cancelled.
create or replace function signalbox.release_request(p_id bigint, p_results bytea) returns text
language plpgsql set enable_seqscan = off set jit = off as $$
declare
  v_queue text;
begin
  update signalbox.item set status = 'READY', args_kind = 'RESULTS', args = p_results
  where id = p_id and status = 'TODO' returning queue into v_queue;
  return v_queue;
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
