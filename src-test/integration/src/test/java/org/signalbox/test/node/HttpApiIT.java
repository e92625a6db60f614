package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.TestApp;

class HttpApiIT {
  private final Http http = SharedNode.get().http();

  @Test
  void anEventReachesEveryMatchingRouterWithItsJsonBoundToTheParameter() {
    List<Long> ids =
        emit(
            "{'event': '~Shop.PlacedOnline', 'targetClass': '~Shop.RushOrder', 'target': {'total': 300}}");

    assertThat(ids).hasSize(2);
    assertThat(http.awaitItem(ids.get(0), "DONE").getString("result")).isEqualTo("rush 300");
    assertThat(http.awaitItem(ids.get(1), "DONE").getInt("result")).isEqualTo(300);
  }

  @Test
  void aSerializableParameterGetsPlainValues() {
    long id =
        emit("{'event': '~Shop.Placed', 'type': 'NEW', 'target': {'a': [1, 2.5]}, 'args': ['é', true]}")
            .get(0);

    JsonObject item = http.awaitItem(id, "DONE");
    assertThat(item.getString("result")).isEqualTo("NEW {a=[1, 2.5]} [é, true]");
    assertThat(item.getString("caller")).isEqualTo("admin");
  }

  @Test
  void aRepeatedKeyGivesTheFirstItem() {
    String job = "{'input': 'http-key 1', 'key': 'k1'}";
    List<Long> ids = http.submit("/api/queues/Jobs/items", "[" + job + "," + job + "]");
    http.awaitItem(ids.get(0), "DONE");

    assertThat(http.submit("/api/queues/Jobs/items", job))
        .containsExactly(ids.get(1))
        .containsExactly(ids.get(0));
  }

  @Test
  void anArrayWithOneBadElementStoresNothing() {
    long before = newestId();
    String good = "{'event': '~Shop.Work', 'target': 'none 1'},";

    assertThat(post("[" + good + "{'event': 'Nope'}]").problem(422)).contains("index 1", "Nope");
    assertThat(post("[" + good + "{'event': '~Shop.Placed', 'type': 'FRAUD'}]").problem(422))
        .contains("vetoed", "looks like fraud");
    assertThat(newestId()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'event': '~Shop.Work'                          | 400 | JSON
          {'event': '~Shop.Work'} trailing                | 400 | JSON
          ""                                              | 400 | JSON
          7                                               | 400 | Expected an object
          {'target': 1}                                   | 400 | `event` is missing
          {'event': '~Shop.Work', 'traget': 1}            | 400 | traget
          {'event': '~Shop.Work', 'priority': 'high'}     | 400 | priority
          {'event': '~Shop.Work', 'runAt': '2030-01-01'}  | 400 | runAt
          {'event': '~Shop.Work', 'args': 1}              | 400 | args
          {'event': '~Shop.Work', 'key': {}}              | 400 | key
          {'event': '~Shop.Work', 'group': '\\u0000'}     | 400 | group
          {'event': '~Shop.PlacedOnline', 'target': {}}   | 400 | #{input.total > 100}
          {'event': 'java.lang.Runtime'}                  | 422 | No router lists
          """)
  void badInputIsRefusedWithItsCause(String body, int status, String cause) {
    assertThat(post(body).problem(status)).contains(cause);
  }

  @Test
  void inputPastALimitIsRefused() {
    String path = "/api/queues/Jobs/items";

    assertThat(http.post(path, "{'input': '" + "x".repeat(17 << 20) + "'}").problem(413))
        .contains("limit");
    assertThat(http.post(path, "[".repeat(5_000)).problem(413)).contains("100");
    assertThat(http.post(path, Collections.nCopies(10_001, "{}").toString()).problem(413))
        .contains("10000");
  }

  @Test
  void unknownNamesAreNotFound() {
    assertThat(http.post("/api/queues/Nope/items", "{}").problem(404)).contains("Nope", "Jobs");
    assertThat(http.post("/api/queues/Nope/pause", "").problem(404)).contains("Nope");
    assertThat(http.post("/api/routers/nope/process", "").problem(404)).contains("hourly");
    assertThat(http.get("/api/items/987654321").problem(404)).contains("987654321");
    assertThat(http.get("/api/items?status=LOST").problem(400)).contains("FAILED");
  }

  @Test
  void onlyReadinessIsOpen() {
    Http stranger = new Http(http.base(), "guess");

    assertThat(stranger.get("/api/status").problem(401)).contains("admin");
    assertThat(stranger.post("/api/queues/Jobs/items", "{}").status()).isEqualTo(401);
    assertThat(http.send(HttpRequest.newBuilder(URI.create(http.base() + "/api/items"))).status())
        .isEqualTo(401);
    assertThat(
            http.send(http.request("/api/status").header("Sec-Fetch-Site", "cross-site")).status())
        .isEqualTo(403);
    assertThat(stranger.get("/health/ready").status()).isEqualTo(200);
    assertThat(stranger.get("/metrics").status()).isEqualTo(404);
  }

  @Test
  void anOperatorPausesCancelsAndRetries() {
    assertThat(http.post("/api/queues/Jobs/pause", "").expect(200).getBoolean("paused")).isTrue();
    long cancelled = http.submitJob("Jobs", "operator 1");
    long failing = http.submitJob("Jobs", "operator 2 failUntilGate");
    assertThat(http.post("/api/items/" + cancelled + "/cancel", "").expect(200).getString("status"))
        .isEqualTo("CANCELLED");
    assertThat(http.post("/api/items/" + failing + "/retry", "").problem(409)).contains("READY");

    http.post("/api/queues/Jobs/resume", "").expect(200);
    JsonObject failed = http.awaitItem(failing, "FAILED");
    assertThat(failed.getInt("attempts")).isEqualTo(3);
    assertThat(failed.getString("error")).contains("failing as asked");
    assertThat(http.get("/api/queues/Jobs").expect(200).getInt("failed")).isPositive();

    SharedNode.journal().openGate("operator");
    http.post("/api/items/" + failing + "/retry", "").expect(200);
    http.awaitItem(failing, "DONE");
  }

  @Test
  void aToDoListIsListedPageByPageAndReleased() {
    List<Long> ids =
        emit(Collections.nCopies(5, "{'event': '~Shop.Chore', 'target': 'page 1'}").toString());
    String list = "/api/items?queue=wt.router.hourly.1&status=TODO&limit=3";

    JsonObject first = http.get(list).expect(200);
    JsonObject second = http.get(list + "&before=" + first.get("next")).expect(200);
    assertThat(first.getJsonArray("items")).hasSize(3);
    assertThat(second.getJsonArray("items")).hasSize(2);
    assertThat(second.isNull("next")).isTrue();

    assertThat(http.post("/api/routers/hourly/process", "").expect(200).getInt("released"))
        .isEqualTo(5);
    http.awaitItem(ids.get(4), "DONE");
  }

  private long newestId() {
    return http.get("/api/items?limit=1").expect(200).getJsonArray("items").stream()
        .mapToLong(item -> item.asJsonObject().getInt("id"))
        .sum();
  }

  private Http.Reply post(String event) {
    return http.post("/api/events", TestApp.expand(event));
  }

  private List<Long> emit(String event) {
    return http.submit("/api/events", TestApp.expand(event));
  }
}
