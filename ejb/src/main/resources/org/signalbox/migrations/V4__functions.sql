alter table signalbox.item
  add deadline_at timestamptz, -- marks a synchronous call's item, and says when its caller gives up
  add stalled boolean not null default false;
create index item_stalled on signalbox.item (queue) where stalled;

-- A failed call goes to the history, since its caller was told.
alter table signalbox.history
  drop constraint history_status_check,
  add constraint finished_status check (status in ('DONE', 'CANCELLED', 'FAILED'));

alter table signalbox.queue add disabled_threads integer not null default 0;

call signalbox.store_quickly('signalbox.item', 'args');
