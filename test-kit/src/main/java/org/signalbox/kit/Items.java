package org.signalbox.kit;

import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.SendOptions;

/** Sends and finds a node's items. */
record Items(NodeProcess node) {
  private static final String ALL =
      """
      (select id, parent_id, queue, status, error from signalbox.item
        union all select id, parent_id, queue, status, error from signalbox.history) items
      """;

  /** Posts work with its address, and returns the items that it became. */
  List<Item> send(String path, JsonObject work, SendOptions options) {
    Values.toJson(options).getAsJsonObject().asMap().forEach(work::add);
    return node.api().post(path, work).getAsJsonArray("ids").asList().stream()
        .map(id -> new Item(node, id.getAsLong()))
        .toList();
  }

  static JsonObject work(String field, @Nullable Object input) {
    JsonObject work = new JsonObject();
    work.add(field, Values.toJson(input));
    return work;
  }

  long lastId() {
    return node.database().value(Long.class, "select coalesce(max(id), 0) from " + ALL);
  }

  List<Item> on(String queue, long after) {
    node.api().get("/api/queues/" + Api.encode(queue)); // A misspelt queue must not seem empty.
    return where("queue = ? and id > ?", queue, after);
  }

  /** Those that have failed, or wait for another attempt. */
  List<Item> withErrors(long after) {
    return where("error is not null and status <> 'CANCELLED' and id > ?", after);
  }

  List<Item> childrenWithErrors(long parent) {
    return where("error is not null and parent_id = ?", parent);
  }

  private List<Item> where(String condition, Object... parameters) {
    String sql = "select id from " + ALL + "where " + condition + " order by id";
    return node.database().run(sql, parameters).stream()
        .map(row -> new Item(node, Long.parseLong(String.valueOf(row.get("id")))))
        .toList();
  }
}
