-- Some taken rows of a queue table, with the status of each one's item, or null if that has ended.
create or replace function signalbox.table_rows(p_service text, p_rows bigint[])
returns table (row_id bigint, item_id bigint, left_none boolean, status text)
language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set jit = off
as $$
begin
  -- The limit keeps this one probe for each row, even when the statistics say "empty".
  return query
    select r.row_id, r.item_id, r.left_none,
      (select i.status from signalbox.item i where i.id = r.item_id)
    from unnest(p_rows) n(id), lateral (
      select * from signalbox.table_row t where t.service = p_service and t.row_id = n.id limit 1) r;
end $$;

-- Forgets a row, unless it has been given to another item.
create or replace function signalbox.forget_row(p_service text, p_row bigint, p_item bigint)
returns void
language plpgsql
set enable_seqscan = off
as $$
begin
  delete from signalbox.table_row where service = p_service and row_id = p_row and item_id = p_item;
end $$;

-- Holds back what an attempt has sent. Returns false if the attempt has lost its item; otherwise
-- the lock keeps the item from being rescued before the held items are there to be found.
create or replace function signalbox.hold_sends(
  p_service text, p_row bigint, p_item bigint, p_claim bigint, p_sent bigint[])
returns boolean
language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set jit = off
as $$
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

-- Lets a row's held items run, or else cancels them and frees their keys. Returns their queues.
create or replace function signalbox.settle_sends(p_service text, p_row bigint, p_committed boolean)
returns setof text
language plpgsql
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set jit = off
as $$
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
