-- A running item whose handler has committed. It is done, whatever becomes of its node, and moves
-- to the history with others: moving one item alone would cost more than most handlers do.
create table signalbox.committed (
  id          bigint primary key,
  claim       bigint not null,
  result_kind text not null,
  result      bytea not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

call signalbox.store_quickly('signalbox.committed', 'result');
