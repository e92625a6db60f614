create or replace function signalbox.join_instances(p_join text, p_instances text[])
returns setof signalbox.join_instance
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
begin
  -- The limit keeps this one probe for each name, even when the statistics say "empty".
  return query
  select i.* from unnest(p_instances) n(instance),
    lateral (
      select * from signalbox.join_instance
      where join_name = p_join and instance = n.instance limit 1) i;
end $$;

create or replace function signalbox.join_parts(p_join text, p_instances text[])
returns setof signalbox.join_part
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set jit = off as $$
begin
  return query
  select p.* from unnest(p_instances) n(instance),
    lateral (
      select * from signalbox.join_part
      where join_name = p_join and instance = n.instance order by place offset 0) p;
end $$;

-- Forgets some instances, writes others, and copies their new parts from the items that bring them.
create or replace function signalbox.save_join(
  p_join text, p_removed text[],
  p_instances text[], p_lanes integer[], p_states text[], p_parts integer[], p_bytes bigint[],
  p_needed integer[], p_seen text[], p_opened_micros bigint[], p_due_micros bigint[],
  p_part_items bigint[], p_part_instances text[], p_part_places integer[], p_part_components text[],
  p_part_late boolean[]) returns void
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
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
    i.input_kind,
    case when i.large_input_bytes is null then i.input else signalbox.whole_input(i.id, i.input) end
  from unnest(p_part_items, p_part_instances, p_part_places, p_part_components, p_part_late)
      n(id, instance, place, component, late)
    join signalbox.item i using (id);
end $$;
