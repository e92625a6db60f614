package org.signalbox.engine.worker;

import java.io.Serializable;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.SqlWork;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.RunningItem;

/** A claimed item, as its handler sees it. */
record ItemInHand(
    TaskRunner.Host host,
    ClaimedItem item,
    EngineConnection reserved,
    LargeInputs large,
    Riders riders)
    implements RunningItem {
  @Override
  public long id() {
    return item.id();
  }

  @Override
  public long rootId() {
    return item.rootId();
  }

  @Override
  public Instant createdAt() {
    return Sql.fromMicros(item.createdMicros());
  }

  @Override
  public String queue() {
    return host.queue().name();
  }

  @Override
  public int attempt() {
    return item.attempts() + 1;
  }

  @Override
  public Optional<String> group() {
    return Optional.ofNullable(item.group());
  }

  @Override
  public Map<String, Serializable> attributes() {
    String json = item.attributes();
    return json == null ? Map.of() : JsonText.readMap(json);
  }

  @Override
  public Optional<String> caller() {
    return Optional.ofNullable(item.caller());
  }

  @Override
  public Optional<String> selector() {
    return Optional.ofNullable(item.selector());
  }

  @Override
  public boolean isCancelled() {
    return reserved.call(open -> RunningSql.isCancelled(open, item));
  }

  @Override
  public Optional<Instant> deadline() {
    return item.isCall() ? Optional.of(Sql.fromMicros(item.deadlineMicros())) : Optional.empty();
  }

  @Override
  public Runnable lendSlot() {
    return host.lendSlot();
  }

  @Override
  public boolean sendWithCompletion(NewItem send) {
    return riders.offer(send);
  }

  @Override
  public void completeWith(Sql statement) {
    riders.add(statement);
  }

  @Override
  public void awaitEarlierSends() {
    riders.awaitEarlierSends();
  }

  @Override
  public long claim() {
    return item.claim();
  }

  @Override
  public boolean wasRescued() {
    return item.crashes() > 0;
  }

  @Override
  public Payload input() {
    return inlineOrStored(item.input(), open -> RunningSql.input(open, item));
  }

  @Override
  public Payload args() {
    return inlineOrStored(item.args(), open -> RunningSql.args(open, item));
  }

  private Payload inlineOrStored(@Nullable Payload inline, SqlWork<Payload> fetch) {
    return inline != null ? inline : large.read(item, fetch);
  }

  /** The server logs the arguments of an EJB call that fails, and attributes are users' data. */
  @Override
  public String toString() {
    return "item " + item.id();
  }
}
