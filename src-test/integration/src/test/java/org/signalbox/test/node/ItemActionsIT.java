package org.signalbox.test.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.app.Shop;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;

/** Finding items, and acting on one or many. */
class ItemActionsIT {
  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();

  @Test
  void aFailedItemIsFoundByEachFilterAndShowsItsAttempts() {
    long id =
        http.submit(
                "/api/queues/Broken/items",
                "{'input': 'found 1 fail:9', 'key': 'key & 100%', 'group': 'lost'}")
            .get(0);
    JsonObject item = http.awaitItem(id, "FAILED");
    long done =
        http.submit("/api/queues/Broken/items", "{'input': 'found 2', 'key': 'ID:7'}").get(0);
    String later = http.awaitItem(done, "DONE").getString("createdAt");

    assertThat(item.getJsonArray("failures").getValuesAs(JsonObject.class))
        .allMatch(failure -> failure.getString("error").contains("failing as asked"))
        .map(failure -> failure.getInt("attempt"))
        .containsExactly(1, 2);
    assertThat(item.get("actions")).hasToString("[\"retry\",\"cancel\",\"delete\",\"move\"]");
    assertThat(search("key=key%20%26%20100%25")).containsExactly(id);
    assertThat(search("key=ID:7")).containsExactly(done);
    assertThat(search("group=lost&status=failed")).containsExactly(id);
    assertThat(search("queue=Broken&error=AS%20ASKED")).containsExactly(id);
    assertThat(search("queue=Broken&error=as%25asked")).isEmpty();
    assertThat(search("queue=Broken&from=" + later)).containsExactly(done);
    assertThat(search("queue=Broken&until=" + later)).containsExactly(id);
    assertThat(http.get("/api/items?from=yesterday").problem(400)).contains("from");

    assertThat(http.send(http.request("/api/items/" + id).DELETE()).status()).isEqualTo(204);
    assertThat(act("delete", "queue=Broken&status=DONE")).isOne();
    assertThat(search("queue=Broken")).isEmpty();
  }

  @Test
  void allMatchesOfACauseAreRetriedInPortionsAndNoneTwice() {
    String jobs =
        IntStream.range(0, 1_200)
            .mapToObj(
                n -> "{'input': '%s'}".formatted(n % 12 == 0 ? "bulk x" + n : "bulk 1 fail:9"))
            .collect(Collectors.joining(",", "[", "]"));
    List<Long> ids = http.submit("/api/queues/Bulk/items", jobs);
    Eventually.holds(
        () -> assertThat(failureGroups()).map(g -> g.getInt("count")).containsExactly(1_100, 100));
    String common =
        "queue=Bulk&cause=" + URLEncoder.encode(failureGroups().get(0).getString("cause"), UTF_8);
    String rare =
        "queue=Bulk&cause=" + URLEncoder.encode(failureGroups().get(1).getString("cause"), UTF_8);

    assertThat(http.get("/api/items/count?action=retry&" + rare).expect(200).getInt("count"))
        .isEqualTo(100);
    assertThat(act("retry", common)).isEqualTo(1_100);
    Eventually.until(() -> http.get("/api/queues/Bulk").json().getInt("failed") == 1_200);
    assertThat(http.item(ids.get(1)).getJsonArray("failures")).hasSize(2);
    assertThat(http.item(ids.get(0)).getJsonArray("failures")).hasSize(1);

    assertThat(http.post("/api/items/bulk/delete", "").problem(400)).contains("filter");
    assertThat(http.post("/api/items/bulk/delete?queue=Bulk&staus=DONE", "").problem(400))
        .contains("staus");
    assertThat(act("cancel", "queue=Bulk")).isEqualTo(1_200);
    JsonObject refused = http.post("/api/items/bulk/retry?ids=" + ids.get(0), "").expect(200);
    assertThat(refused.getInt("skipped")).isOne();
    assertThat(refused.get("reasons").toString()).contains("CANCELLED");
    assertThat(act("delete", "queue=Bulk")).isEqualTo(1_200);
  }

  @Test
  void aMovedGroupKeepsItsOrderAndAMovedHeadFreesItsGroup() {
    http.post("/api/queues/From/pause", "").expect(200);
    List<Long> ids = http.submit("/api/queues/From/items", group("moved", 1_100));
    List<Long> split = http.submit("/api/queues/From/items", group("split", 2));

    assertThat(act("move", "queue=From&group=moved&to=Onto")).isEqualTo(1_100);
    assertThat(http.awaitItem(ids.get(1_099), "DONE").getString("queue")).isEqualTo("Onto");
    assertThat(journal.effects("moved")).hasSize(1_100).isSorted();

    String move = "/api/items/" + split.get(0) + "/move?to=";
    assertThat(http.post(move + "wt.router.work.1", "").problem(409)).contains("no event");
    assertThat(http.post(move + "signalbox.relay", "").problem(409)).contains("built-in");
    http.post(move + "Onto", "").expect(200);
    http.post("/api/queues/From/resume", "").expect(200);
    split.forEach(id -> http.awaitItem(id, "DONE"));
  }

  @Test
  void workOnARemovedRouterIsShownAndMovesToWhatCanRunIt() {
    String event =
        "{'event': '%s', 'target': 'orphan 1 insert'}".formatted(Shop.Chore.class.getName());
    long id = http.submit("/api/events", event).get(0);
    journal.db().execute("insert into signalbox.queue (name) values ('wt.router.gone.1')");
    journal
        .db()
        .execute(
            "update signalbox.item set queue = 'wt.router.gone.1', destination = 'router:gone' where id = ?",
            id);

    assertThat(http.get("/api/attention").json().get("unconfiguredQueues").toString())
        .contains("wt.router.gone.1");
    assertThat(http.item(id).get("moveTargets").toString())
        .contains("wt.router.hourly.1", "Onto")
        .doesNotContain("wt.router.work.1");
    assertThat(http.post("/api/items/" + id + "/move?to=wt.router.work.1", "").problem(409))
        .contains("does not take");
    http.post("/api/items/" + id + "/move?to=Onto", "").expect(200);
    http.awaitItem(id, "DONE");
    assertThat(journal.effects("orphan")).containsExactly(1L);
  }

  @Test
  void aHugePayloadIsCutForDisplayOnly() {
    for (int length : List.of(100_000, 2_000_000)) {
      long id =
          http.submit("/api/queues/Same/items", "{'input': ['" + "x".repeat(length) + "']}").get(0);
      assertThat(http.awaitItem(id, "DONE").getJsonArray("input").getString(0).length())
          .isEqualTo(length);

      JsonObject shown = http.get("/api/items/" + id + "?display=true").expect(200);
      assertThat(shown.getString("input").length()).isEqualTo(65_536);
      assertThat(shown.get("truncated")).hasToString("[\"input\",\"result\"]");
    }
  }

  private static String group(String tag, int size) {
    return IntStream.range(0, size)
        .mapToObj(n -> "{'input': '%s %d insert', 'group': '%s'}".formatted(tag, n, tag))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private List<JsonObject> failureGroups() {
    return http.list("/api/attention", "failures").stream()
        .filter(group -> group.getString("queue").equals("Bulk"))
        .toList();
  }

  private List<Long> search(String query) {
    List<Long> ids = new ArrayList<>();
    for (String next = ""; !next.equals("null"); ) {
      JsonObject page = http.get("/api/items?" + query + "&before=" + next).expect(200);
      page.getJsonArray("items")
          .forEach(item -> ids.add(item.asJsonObject().getJsonNumber("id").longValue()));
      next = page.get("next").toString();
    }
    return ids;
  }

  /** Returns how many were done. */
  private int act(String action, String query) {
    int done = 0;
    for (String next = ""; next != null; ) {
      JsonObject portion =
          http.post("/api/items/bulk/%s?%s&before=%s".formatted(action, query, next), "")
              .expect(200);
      done += portion.getInt("done");
      next = portion.getString("next", null);
    }
    return done;
  }
}
