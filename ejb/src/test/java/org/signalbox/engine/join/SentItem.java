package org.signalbox.engine.join;

import java.io.Serializable;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.RunningItem;

/** A command as a join's queue hands it over. A part's input is its id. */
record SentItem(long id, Command command, Instant createdAt, Map<String, Serializable> attributes)
    implements RunningItem {
  @Override
  public Payload input() {
    return Payload.of("" + id);
  }

  @Override
  public Optional<String> selector() {
    return Optional.of(command.selector());
  }

  @Override
  public long rootId() {
    return id;
  }

  @Override
  public Payload args() {
    return Payload.NONE;
  }

  @Override
  public String queue() {
    return "q";
  }

  @Override
  public int attempt() {
    return 1;
  }

  @Override
  public Optional<String> group() {
    return Optional.empty();
  }

  @Override
  public Optional<String> caller() {
    return Optional.empty();
  }

  @Override
  public Optional<Instant> deadline() {
    return Optional.empty();
  }

  @Override
  public Runnable lendSlot() {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean sendWithCompletion(NewItem item) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void awaitEarlierSends() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void completeWith(Sql statement) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isCancelled() {
    return false;
  }

  @Override
  public long claim() {
    return 0;
  }

  @Override
  public boolean wasRescued() {
    return false;
  }
}
