package org.signalbox.test.stored;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.TestApp;

/** Opens what a released version stored, and finishes the work. It reads only through the API. */
class StoredDataIT {
  private static final Path FIXTURES =
      Places.CHECKOUT.resolve("src-test/integration/src/test/resources/stored");
  private static final String MAKE_TEN_MINUTES_OLD =
      """
      do $$ declare c record; begin
        for c in select table_name, column_name from information_schema.columns
                 where table_schema = 'signalbox' and data_type = 'timestamp with time zone' loop
          execute format('update signalbox.%I set %2$I = %2$I + $1', c.table_name, c.column_name)
            using (select now() - made_at - interval '10 minutes' from public.fixture);
        end loop;
      end $$
      """;

  private Http http;

  @ParameterizedTest
  @ValueSource(strings = "v8.sql")
  void everythingIsThereAndGetsDone(String fixture) throws IOException, SQLException {
    try (Db db = restore(fixture);
        Node node = new Node(db)) {
      http = node.start(application()).http();

      historyAndKeysAreKept();
      delaysRunOutAndTheDeadNodesItemIsRescued();
      aPausedQueueRunsEveryKindOfPayloadInOrder();
      theRequestIsCompleted();
      aFailedItemHoldsItsGroupUntilItIsRetried();
      theToDoListIsReleased();
      theOpenJoinFires();
      theTakenRowRunsOnce(db);

      for (String unfinished : List.of("TODO", "READY", "RUNNING", "FAILED")) {
        Eventually.holds(() -> assertThat(items("status=" + unfinished)).isEmpty());
      }
    }
  }

  private void historyAndKeysAreKept() {
    JsonObject finished = http.item(idOf("finished"));
    assertThat(finished.getString("result")).isEqualTo("got finished");
    assertThat(finished.getJsonObject("attributes").getString("Region")).isEqualTo("EU");
    assertThat(http.submit("/api/queues/Open/items", "{'key': 'finished'}"))
        .containsExactly(idOf("finished"));
    assertThat(http.submit("/api/queues/Held/items", "{'key': 'json'}"))
        .containsExactly(idOf("json"));
  }

  private void delaysRunOutAndTheDeadNodesItemIsRescued() {
    awaitResults("Slow", "got running");
    awaitResults("Open", "got finished", "got soon", "got asked");
    assertThat(http.item(idOf("later")).getString("status")).isEqualTo("READY");
    post("items/" + idOf("later") + "/cancel");
  }

  private void aPausedQueueRunsEveryKindOfPayloadInOrder() {
    assertThat(items("queue=Held&status=READY")).hasSize(6);
    post("queues/Held/resume");
    awaitResults(
        "Held",
        "got {total=[1, 2.5]}",
        "got urgent",
        "got café",
        "bytes [-23]",
        "got Parcel[label=fragile]",
        "got asked");
    assertThat(resultsByStart("Held")).startsWith("got urgent", "got {total=[1, 2.5]}");
  }

  private void theRequestIsCompleted() {
    awaitResults("Agent", "array [got asked, got asked]");
    assertThat(http.get("/api/requests/" + idOf("request")).expect(200).getString("status"))
        .isEqualTo("DONE");
  }

  private void aFailedItemHoldsItsGroupUntilItIsRetried() {
    assertThat(http.item(idOf("failed")).getString("error")).contains("out of stock");
    assertThat(items("queue=Flaky&status=READY")).hasSize(2);
    post("items/" + idOf("failed") + "/retry");
    awaitResults("Flaky", "got first", "got second", "got third");
    assertThat(resultsByStart("Flaky")).containsExactly("got first", "got second", "got third");
  }

  private void theToDoListIsReleased() {
    assertThat(post("routers/shipping/process").getInt("released")).isOne();
    awaitResults("wt.router.shipping.1", "got to do");
  }

  private void theOpenJoinFires() {
    http.submit(
        "/api/joins/Pair/parts", "{'instance': 'order-1', 'component': 'b', 'input': 'late'}");
    awaitResults("Assemble", "[a=early, b=late]");
  }

  private void theTakenRowRunsOnce(Db db) {
    db.execute("insert into inbox default values");
    post("queues/signalbox.table.Inbox/resume");
    Eventually.holds(
        () ->
            assertThat(db.texts("select status || ' ' || runs from inbox"))
                .containsExactly("DONE 1", "DONE 1"));
    Eventually.holds(() -> assertThat(items("queue=signalbox.table.Inbox&status=DONE")).hasSize(2));
  }

  private void awaitResults(String queue, String... results) {
    Eventually.holds(() -> assertThat(resultsByStart(queue)).containsExactlyInAnyOrder(results));
  }

  private List<String> resultsByStart(String queue) {
    return items("status=DONE&queue=" + queue).stream()
        .map(item -> http.item(item.getInt("id")))
        .sorted(
            Comparator.comparing((JsonObject item) -> Instant.parse(item.getString("startedAt")))
                .thenComparing(item -> item.getInt("priority"))
                .thenComparing(item -> item.getInt("id")))
        .map(item -> item.getString("result"))
        .toList();
  }

  private long idOf(String key) {
    return items("key=" + key).get(0).getInt("id");
  }

  /** A search may stop early, and say where to go on. */
  private List<JsonObject> items(String filter) {
    List<JsonObject> found = new ArrayList<>();
    String before = "";
    while (true) {
      JsonObject page = http.get("/api/items?" + filter + before).expect(200);
      found.addAll(page.getJsonArray("items").getValuesAs(JsonObject.class));
      if (page.isNull("next")) {
        return found;
      }
      before = "&before=" + page.getInt("next");
    }
  }

  private JsonObject post(String path) {
    return http.post("/api/" + path, "").expect(200);
  }

  private static Db restore(String fixture) throws IOException, SQLException {
    Db db = Postgres.shared().newDatabase();
    try (Connection connection = db.source().getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(Files.readString(FIXTURES.resolve(fixture)));
      statement.execute(MAKE_TEN_MINUTES_OLD);
    }
    return db;
  }

  private static Path application() throws IOException {
    return TestApp.folder(
        ShrinkWrap.create(JavaArchive.class, "depot.jar").addClass(Depot.class),
        "signalbox.properties",
        Files.readString(FIXTURES.resolve("signalbox.properties")));
  }
}
