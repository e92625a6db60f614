package org.signalbox.kit;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.signalbox.RoutingEvent;
import org.signalbox.SendOptions;
import org.signalbox.client.FunctionClient;

/**
 * One test's view of the node: it lists only the items made since the test got it. Input goes over
 * HTTP as JSON, and a refusal fails the test with the node's reason.
 */
public final class TestNode {
  private final NodeProcess node;
  private final Items items;
  private final Clock clock;
  private final long earlierItems;

  TestNode(NodeProcess node) {
    this.node = node;
    this.items = new Items(node);
    this.clock = new Clock(node.database());
    this.earlierItems = items.lastId();
  }

  /** Sends input to a named queue. */
  public Item send(String queue, @Nullable Object input) {
    return send(queue, input, SendOptions.DEFAULTS);
  }

  public Item send(String queue, @Nullable Object input, SendOptions options) {
    String path = "/api/queues/" + Api.encode(queue) + "/items";
    return items.send(path, Items.work("input", input), options).get(0);
  }

  /** Sends an event with its options. Returns an item for each router that took it. */
  public List<Item> emit(RoutingEvent event) {
    Object target = event.getEventTarget();
    JsonObject work = Items.work("target", target);
    work.addProperty("event", event.getClass().getName());
    work.addProperty("type", event.getEventType());
    work.addProperty("targetClass", target == null ? null : target.getClass().getName());
    work.add("args", Values.toJson(event.getArgs()));
    return items.send("/api/events", work, event.getOptions());
  }

  public Item addPart(String eventType, String instance, String component, @Nullable Object input) {
    JsonObject work = Items.work("input", input);
    work.addProperty("instance", instance);
    work.addProperty("component", component);
    String path = "/api/joins/" + Api.encode(eventType) + "/parts";
    return items.send(path, work, SendOptions.DEFAULTS).get(0);
  }

  /** Calls a function, and returns the results of its queues. */
  public List<?> call(String function, @Nullable Object input) {
    FunctionClient functions = new FunctionClient(node.api().client());
    JsonObject reply =
        Api.ask(() -> functions.call(function, Values.toJson(input), Patience.limit()));
    return Values.as(List.class, reply.get("results"));
  }

  /** Makes a request of a function. The item's result is the list of its queues' results. */
  public Item request(String function, @Nullable Object input) {
    String path = "/api/functions/" + Api.encode(function) + "/requests";
    return items.send(path, Items.work("input", input), SendOptions.DEFAULTS).get(0);
  }

  /** The node's time. It runs on by itself, ahead of the real time by all the advances so far. */
  public Instant now() {
    return clock.now();
  }

  /** Runs what is due, moves the clock on in one jump, and runs what has become due. */
  public void advance(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("Time only moves forward, and not by " + time);
    }
    awaitIdle();
    clock.advance(time);
    awaitIdle();
  }

  /** Waits until everything that is due has run, with all the work that it sends on. */
  public void awaitIdle() {
    DueWork due = new DueWork(node);
    Patience.await(() -> due.find().isEmpty(), () -> "Still due: " + due.find() + "\n" + errors());
  }

  /** Repeats an assertion until it passes, for work that comes by JMS, a file or a table. */
  public void eventually(Executable assertion) {
    Patience.awaitPassing(assertion, this::errors);
  }

  /** Waits until idle, then fails if any item has failed or waits for another attempt. */
  public void assertNoFailures() {
    awaitIdle();
    String errors = errors();
    if (!errors.isEmpty()) {
      throw new AssertionError(errors);
    }
  }

  /** A queue's items in any status, oldest first. */
  public List<Item> items(String queue) {
    return items.on(queue, earlierItems);
  }

  /** Runs SQL on the node's database, and returns any rows, each by its columns' names. */
  public List<Map<String, @Nullable Object>> sql(String sql, @Nullable Object... parameters) {
    return node.database().run(sql, parameters);
  }

  /** A new connection to the node's database, for the caller to close. */
  public Connection connect() throws SQLException {
    return node.database().connect();
  }

  /** Any other GET of the HTTP API, such as {@code /api/attention}. */
  public Map<?, ?> get(String path) {
    return Values.as(Map.class, node.api().get(path));
  }

  /** Any other POST without a body, such as {@code /api/queues/Mail/pause}. */
  public Map<?, ?> post(String path) {
    node.windows().forget();
    return Values.as(Map.class, node.api().post(path, new JsonObject()));
  }

  /** The node's copy of the application, from which the configuration's paths start. */
  public Path appFolder() {
    return node.launcher().app();
  }

  /** What a client of the {@code signalbox} command takes as {@code --data}. */
  public Path dataFolder() {
    return node.launcher().data();
  }

  /** A value of {@code node.properties}, such as {@code broker.url} or {@code admin.password}. */
  public String property(String name) {
    return node.property(name);
  }

  /** All that the node has printed, with the application's log. */
  public String output() {
    return node.output();
  }

  private String errors() {
    return items.withErrors(earlierItems).stream()
        .map(Item::toString)
        .collect(Collectors.joining("\n"));
  }
}
