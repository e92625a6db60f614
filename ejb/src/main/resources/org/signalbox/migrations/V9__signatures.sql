-- The repeatable migrations make these again with other parameters or results, or have replaced them.
drop function if exists
  signalbox.accept, signalbox.claim, signalbox.archive, signalbox.note_parts, signalbox.release_request;
