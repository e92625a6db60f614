begin;

create table payment (
  id      bigint generated always as identity primary key,
  status  varchar(10) not null default 'NONE',
  account varchar(20) not null,
  amount  numeric(12, 2) not null,
  reason  varchar(150)
);

create index payment_waiting on payment (status, id);

create table ledger (
  entry   bigint generated always as identity primary key,
  payment bigint not null,
  account varchar(20) not null,
  amount  numeric(12, 2) not null check (amount <> 0)
);

commit;
