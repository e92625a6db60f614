package org.signalbox.kit;

import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One item. Each method asks the node how it stands now. */
public final class Item {
  /** The statuses of the manual. */
  public enum Status {
    TODO,
    READY,
    RUNNING,
    FAILED,
    DONE,
    CANCELLED
  }

  private final NodeProcess node;
  private final long id;

  Item(NodeProcess node, long id) {
    this.node = node;
    this.id = id;
  }

  public long id() {
    return id;
  }

  public Status status() {
    return status(read());
  }

  /** How many attempts have ended. */
  public int attempts() {
    return read().get("attempts").getAsInt();
  }

  /** The error of the latest failed attempt, or an empty text. */
  public String error() {
    return Api.text(read(), "error").orElse("");
  }

  /** When it is due, while it waits for a delay or a retry. */
  public Optional<Instant> runAt() {
    return Api.time(read(), "runAt");
  }

  /** As a {@code String}, {@code Long}, {@code BigDecimal}, {@code Boolean}, list or map. */
  public @Nullable Object input() {
    return Values.as(Object.class, read().get("input"));
  }

  public Map<?, ?> attributes() {
    return Values.as(Map.class, read().get("attributes"));
  }

  /** Waits until it is done, and returns its result in the same form as {@link #input()}. */
  public @Nullable Object awaitResult() {
    return awaitResult(Object.class);
  }

  /** Waits until it is done, and returns its result as the given type. */
  public <T> T awaitResult(Class<T> type) {
    return Values.as(type, await(Status.DONE).get("result"));
  }

  /** Waits until it is out of attempts, and returns its error. */
  public String awaitFailure() {
    return Api.text(await(Status.FAILED), "error").orElse("");
  }

  /** Gives a failed item its attempts again. */
  public void retry() {
    node.api().post(path() + "/retry", new JsonObject());
  }

  public void cancel() {
    node.api().post(path() + "/cancel", new JsonObject());
  }

  /** With its status, input and error. */
  @Override
  public String toString() {
    JsonObject item = read();
    return "Item %d on %s is %s, with the input %.200s%s%s"
        .formatted(
            id,
            item.get("queue").getAsString(),
            status(item),
            item.get("input"),
            Api.text(item, "runAt").map(time -> ", and is due at " + time).orElse(""),
            Api.text(item, "error")
                .map(error -> ". Attempt " + item.get("attempts") + " failed: " + error)
                .orElse(""));
  }

  private JsonObject await(Status wanted) {
    Patience.await(() -> isAtRest(read()), () -> complaint(wanted));
    JsonObject item = read();
    if (status(item) != wanted) {
      throw new AssertionError(complaint(wanted));
    }
    return item;
  }

  /** Whether waiting is of no more use. A request is a to-do item that waits for its children. */
  private boolean isAtRest(JsonObject item) {
    return switch (status(item)) {
      case DONE, FAILED, CANCELLED -> true;
      case RUNNING -> false;
      case TODO -> new Items(node).childrenWithErrors(id).stream().anyMatch(Item::hasFailed);
      case READY ->
          Api.time(item, "runAt")
              .filter(due -> due.isAfter(new Clock(node.database()).now().plus(Patience.limit())))
              .isPresent();
    };
  }

  private boolean hasFailed() {
    return status() == Status.FAILED;
  }

  private String complaint(Status wanted) {
    StringBuilder text = new StringBuilder("Expected " + wanted + ". " + this);
    new Items(node).childrenWithErrors(id).forEach(child -> text.append('\n').append(child));
    // The frames below the handler's are the server's.
    Api.text(read(), "stackTrace").stream()
        .flatMap(String::lines)
        .takeWhile(line -> !line.contains("at org.signalbox.engine."))
        .forEach(line -> text.append('\n').append(line));
    return text.toString();
  }

  private JsonObject read() {
    return node.api().get(path());
  }

  private String path() {
    return "/api/items/" + id;
  }

  private static Status status(JsonObject item) {
    return Status.valueOf(item.get("status").getAsString());
  }
}
