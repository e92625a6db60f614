-- An input that is kept apart, so that it need not be copied when its item moves to the history. The
-- item's own column is then empty. Items of any size may also have their input in that column.
create table signalbox.large_input (
  item_id bigint primary key,
  input   bytea not null
);
call signalbox.store_quickly('signalbox.large_input', 'input');

alter table signalbox.item add large_input_bytes integer;
