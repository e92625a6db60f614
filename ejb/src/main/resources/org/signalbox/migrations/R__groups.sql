-- A grouped item's turn is one of:
--   WAITING   behind others, and invisible to claims
--   HEAD      first in line. It stays so through retries, so a late commit cannot overtake it.
--   FOLLOWER  claimed together with the head, to run after it on the same node
--   null      failed, and stepped aside because its queue does not hold groups
-- Whoever adds an item to a group or takes one out writes a wake row, and locks nothing shared.

create or replace function signalbox.groups_lock(p_destination text) returns bigint
language sql immutable as $$ select hashtextextended('signalbox groups ' || p_destination, 0) $$;

-- Gives each woken group of a destination a head, unless it has one or is running.
create or replace function signalbox.choose_heads(p_destination text) returns void
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_sort = off set enable_hashjoin = off
set enable_mergejoin = off set jit = off as $$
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

-- Adds to claimed heads the items that follow them in their groups. Returns at most p_limit ids, in
-- starting order, and leaves no gap: nothing that is left out should start before something in it.
create or replace function signalbox.with_followers(p_heads bigint[], p_limit integer)
returns bigint[]
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
set enable_bitmapscan = off set enable_sort = off set enable_hashjoin = off
set enable_mergejoin = off set jit = off as $$
declare
  -- If the heads alone fill the claim, nothing that would start after the last one can be in it.
  v_last_id bigint := p_heads[p_limit];
  v_last_priority integer := (select priority from signalbox.item where id = v_last_id);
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
            and i.id < case when head.priority = v_last_priority then v_last_id else 9e18::bigint end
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
