package org.signalbox.test.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.Message;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;

/** Files, users' JMS queues and joins, from outside the node. */
class FlowIT {
  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();
  private final Path in = SharedNode.APP.resolve("in");
  private final Path out = SharedNode.APP.resolve("out");
  @AutoClose private final Jms jms = SharedNode.get().connectJms();

  @Test
  void partsFromJmsAndHttpJoin() {
    jms.send(
        "signalbox.join.Pair",
        (to, queue) ->
            to.setProperty("instance", "mixed")
                .setProperty("component", "b")
                .send(queue, "by JMS"));
    http.submit(
        "/api/joins/Pair/parts",
        "{'instance': 'mixed', 'component': 'a', 'input': {'by': 'HTTP'}}");

    awaitResult("[a={\"by\":\"HTTP\"}, b=by JMS] {Instance=mixed}");
    assertThat(http.post("/api/joins/Pair/parts", "{'component': 'a'}").problem(400))
        .contains("instance");
    assertThat(http.post("/api/joins/Pear/parts", "{}").problem(404)).contains("Pair");
  }

  @Test
  void anOperatorSeesWhatIsMissingAndFires() {
    String instance = "/api/joins/Pair/instances/eu/17";
    http.awaitItem(
        http.submit(
                "/api/joins/Pair/parts", "{'instance': 'eu/17', 'component': 'a', 'input': 'x'}")
            .get(0),
        "DONE");

    JsonObject open = http.get(instance).expect(200);
    assertThat(open.get("missing")).hasToString("[\"b\"]");
    assertThat(open.getJsonArray("parts").getJsonObject(0).getString("input")).isEqualTo("x");
    assertThat(http.get("/api/joins/Pair/instances?state=open").body()).contains("eu/17");

    http.submit(instance + "/fire", "");
    awaitResult("[a=x] {Instance=eu/17}");
    assertThat(http.post(instance + "/discard", "").problem(404)).contains("eu/17");
  }

  @Test
  void anOversizedFileIsSetAsideAndTheRestOfItsCycleJoins() throws IOException {
    Files.createDirectories(in);
    try (RandomAccessFile huge = new RandomAccessFile(in.resolve("huge.bin").toFile(), "rw")) {
      huge.setLength(17 << 20);
    }
    Files.writeString(in.resolve("aside.txt"), "fine");

    Eventually.holds(
        () ->
            assertThat(journal.results("Parts"))
                .anyMatch(
                    result ->
                        result.matches(
                            "\\[aside=fine].*FileExtension=txt, FileName=aside.*FileSize=4.*PollingCycleSize=1.*")));
    assertThat(in.resolve(".rejected/huge.bin.reason")).content().contains("limit");
    Eventually.holds(() -> assertThat(in.resolve(".processed/aside.txt")).hasContent("fine"));
  }

  @Test
  void aFileOfTheSameNameIsNewOnceTheFirstHasMoved() throws IOException {
    for (String day : List.of("monday", "tuesday")) {
      Path file = Files.writeString(Files.createDirectories(in).resolve("daily.txt"), day);
      Eventually.until(() -> !Files.exists(file));
      Eventually.holds(
          () ->
              assertThat(journal.results("Parts"))
                  .anyMatch(result -> result.startsWith("[daily=" + day)));
    }
    try (Stream<Path> moved = Files.list(in.resolve(".processed"))) {
      assertThat(moved.filter(file -> file.getFileName().toString().startsWith("daily")))
          .hasSize(2);
    }
  }

  @Test
  void aFileIsWrittenUnderItsNameButNeverOutsideItsFolderOrOverAnother() throws IOException {
    String report = "{'input': '%s', 'attributes': {'name': '%s'}}";
    for (String name : List.of("../escape", "/tmp/escape", "twice")) {
      http.submit("/api/queues/Report/items", report.formatted("one", name));
    }
    http.submit("/api/queues/Report/items", report.formatted("two", "twice"));

    Eventually.holds(
        () ->
            assertThat(http.get("/api/queues/signalbox.directory.Out").body())
                .contains("\"done\":2", "\"failed\":2"));
    assertThat(http.get("/api/items?queue=signalbox.directory.Out&status=FAILED").body())
        .contains("no plain file name");
    assertThat(SharedNode.APP.resolve("escape.txt")).doesNotExist();
    Eventually.holds(() -> assertThat(out.toFile().list()).hasSize(2).contains("twice.txt"));
  }

  @Test
  void aUsersQueueFeedsADestinationAndAnotherGetsTheResultsInOrder() throws Exception {
    jms.send(
        "ERP.IN",
        (to, queue) ->
            IntStream.range(0, 20)
                .forEach(
                    n ->
                        to.setProperty("key", "not ours")
                            .setProperty("region", "EU")
                            .send(queue, "order é" + n)));

    List<Message> results = jms.receive("ERP.OUT", 20);
    for (int n = 0; n < 20; n++) {
      assertThat(results.get(n).getBody(String.class)).isEqualTo("order é" + n);
      assertThat(results.get(n).getStringProperty("region")).isEqualTo("EU");
    }
    byte[] large = "x".repeat(1 << 20).getBytes(UTF_8);
    jms.send("ERP.IN", (to, queue) -> to.send(queue, large));
    assertThat(jms.receive("ERP.OUT", 1).get(0).getBody(byte[].class)).hasSameSizeAs(large);
  }

  private void awaitResult(String result) {
    Eventually.holds(() -> assertThat(journal.results("Parts")).containsOnlyOnce(result));
  }
}
