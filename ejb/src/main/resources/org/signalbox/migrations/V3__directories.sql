create sequence signalbox.polling_cycle;

-- A file whose item is stored, until the file has left its folder.
create table signalbox.taken_file (
  cycle       bigint not null,
  directory   text collate "C",
  uri         text collate "C",
  fingerprint text not null,
  primary key (directory, uri)
);
