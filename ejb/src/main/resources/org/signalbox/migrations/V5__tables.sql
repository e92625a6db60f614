-- A row of a queue table that must not be taken again: it has an unfinished item, or its item left
-- it with the status NONE.
create table signalbox.table_row (
  row_id    bigint,
  item_id   bigint not null,
  left_none boolean not null default false, -- seen with another status while its item was failed
  service   text collate "C",
  primary key (service, row_id)
) with (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 5000);

-- An item that was sent while a row of another database was processed. It is kept from running until
-- that database is known to have committed.
create table signalbox.held_item (
  item_id bigint not null,
  row_id  bigint not null,
  due_at  timestamptz, -- the item's own
  service text collate "C",
  primary key (service, row_id, item_id)
);
