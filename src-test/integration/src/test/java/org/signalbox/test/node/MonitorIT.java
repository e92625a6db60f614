package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;

/** What an operator sees. */
class MonitorIT {
  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();

  @Test
  void aFunctionsWorkShowsInEveryViewAsItWaitsStallsAndFinishes() {
    http.post("/api/queues/Counted/pause", "").expect(200);
    List<Long> requests =
        http.submit(
            "/api/functions/Counted/requests",
            "[{'input': 'seen 1 sleep:30'}, {'input': 'seen 2 failUntilGate', 'priority': 3}]");

    JsonObject queue = named("/api/attention", "pausedQueues", "Counted");
    assertThat(queue.get("waitLists")).hasToString("[1,0,1]");
    assertThat(queue.isNull("oldestWaitingSeconds")).isFalse();
    assertThat(http.get("/api/attention").json().isNull("oldestWaiting")).isFalse();
    assertThat(edges())
        .contains("function:Counted part queue:Counted 2", "directory:Dropped to join:Halves 0");
    assertThat(named("/api/functions", "functions", "Counted").getInt("open")).isEqualTo(2);
    assertThat(metrics()).contains("signalbox_queue_depth{queue=\"Counted\"} 2");

    http.post("/api/queues/Counted/resume", "").expect(200);
    Eventually.holds(() -> assertThat(requests("done")).containsExactly(requests.get(0)));
    Eventually.holds(() -> assertThat(requests("stalled")).containsExactly(requests.get(1)));
    assertThat(requests("running")).isEmpty();
    assertThat(http.get("/api/attention").body())
        .contains("{\"count\":1,\"function\":\"Counted\"}");
    assertThat(http.post("/api/items/bulk/delete?queue=Counted&status=FAILED", "").body())
        .contains("\"skipped\":1", "request is waiting");
    Eventually.holds(
        () -> assertThat(List.of(charted("done"), charted("failed"))).containsExactly(1.0, 1.0));
    assertThat(charted("runMillis")).isPositive();
    assertThat(metrics())
        .contains(
            "signalbox_attempts_total{queue=\"Counted\",outcome=\"failed\"} 1",
            "signalbox_run_seconds_bucket{queue=\"Counted\",le=\"+Inf\"} 2",
            "signalbox_up{check=\"broker\"} 1");
    assertThat(http.list("/api/series?window=24h", "points")).hasSize(180);
    assertThat(http.get("/api/series?window=2d").problem(400)).contains("24h");
    http.post("/api/requests/" + requests.get(1) + "/cancel", "").expect(200);
  }

  @Test
  void routersAndHealthAreListed() {
    assertThat(http.list("/api/health", "checks"))
        .map(check -> check.getString("name") + " " + check.getString("status"))
        .containsExactly("database UP", "broker UP", "consumers UP");
    Eventually.until(() -> !named("/api/routers", "routers", "nightly").isNull("nextRelease"));
    assertThat(named("/api/routers", "routers", "nightly").getString("timetable")).contains("30 2");
    assertThat(named("/api/routers", "routers", "work").getJsonArray("queueNames")).hasSize(3);
  }

  @Test
  void aTimedOutJoinAStalledHandlerAndAnOldSnapshotNeedAPerson() throws SQLException {
    try (Connection idle = journal.db().source().getConnection();
        Statement statement = idle.createStatement()) {
      statement.execute("begin isolation level repeatable read; select 1");
      journal
          .db()
          .execute(
              "do $$ begin for i in 1..21000 loop perform txid_current(); rollback; end loop; end $$");
      http.submit("/api/joins/Hasty/parts", "{'instance': 'alone', 'component': 'a'}");
      long slow = http.submitJob("Watched", "slow 1 awaitGate");

      Eventually.holds(
          () -> {
            assertThat(named("/api/attention", "joins", "Hasty").getInt("timedOut")).isOne();
            assertThat(ids(http.list("/api/attention", "stalledItems"))).containsExactly(slow);
            assertThat(http.get("/api/attention").json().get("vacuumBlocker").toString())
                .contains("pid");
          });
      journal.openGate("slow");
      http.awaitItem(slow, "DONE");
    }
    Eventually.until(() -> http.get("/api/attention").json().isNull("vacuumBlocker"));
  }

  @Test
  void theLineageLeadsFromEveryPartOfAJoinToItsFileAndBack() throws IOException {
    long first =
        http.submit("/api/queues/Half/items", "{'input': 'a', 'attributes': {'name': 'both'}}")
            .get(0);
    Eventually.until(() -> named("/api/joins", "joins", "Halves").getInt("open") == 1);
    Files.writeString(
        Files.createDirectories(SharedNode.APP.resolve("dropped")).resolve("both.txt"), "b");

    Eventually.holds(() -> assertThat(lineage(first).get("files").toString()).contains("both.xml"));
    List<JsonObject> onward = lineage(first).getJsonArray("items").getValuesAs(JsonObject.class);
    assertThat(onward)
        .map(item -> item.getString("queue"))
        .containsExactly("Half", "signalbox.join.Halves", "signalbox.directory.Joined");
    JsonObject back = lineage(ids(onward).get(2));
    assertThat(back.getJsonArray("items")).hasSize(4);
    assertThat(back.getJsonArray("edges")).hasSize(3);
    assertThat(back.get("files").toString()).contains("both.txt", "both.xml");
  }

  @Test
  void aLineageIsBounded() {
    long id = http.submitJob("Jobs", "wide 1" + " send:Same".repeat(250));
    http.awaitItem(id, "DONE");

    assertThat(lineage(id).getJsonArray("items")).hasSize(200);
    assertThat(lineage(id).getBoolean("truncated")).isTrue();
  }

  private JsonObject lineage(long id) {
    return http.get("/api/items/" + id + "/lineage").expect(200);
  }

  private JsonObject named(String path, String list, String name) {
    List<JsonObject> found =
        http.list(path, list).stream().filter(one -> one.getString("name").equals(name)).toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  private Stream<String> edges() {
    return http.list("/api/flow", "edges").stream()
        .map(
            e ->
                String.join(
                    " ",
                    e.getString("from"),
                    e.getString("label"),
                    e.getString("to"),
                    "" + e.get("backlog")));
  }

  private Stream<String> metrics() {
    return http.get("/api/metrics").body().lines();
  }

  private double charted(String figure) {
    return http.list("/api/series?queue=Counted&window=5m", "points").stream()
        .filter(point -> !point.isNull(figure))
        .mapToDouble(point -> point.getJsonNumber(figure).doubleValue())
        .sum();
  }

  private List<Long> requests(String status) {
    return ids(http.list("/api/functions/Counted/requests?status=" + status, "requests"));
  }

  private static List<Long> ids(List<JsonObject> found) {
    return found.stream().map(one -> one.getJsonNumber("id").longValue()).toList();
  }
}
