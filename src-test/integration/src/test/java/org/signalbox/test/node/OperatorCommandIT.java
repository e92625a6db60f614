package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Program;

/** An operator's commands, against a running node. */
class OperatorCommandIT {
  private final Node node = SharedNode.get();
  private final Http http = node.http();

  @Test
  void aFailureIsFoundMovedAndRetried() {
    long id =
        http.submit("/api/queues/Job/items", "{'input': 'mended 1 failUntilGate', 'key': 'a b&c'}")
            .get(0);
    http.awaitItem(id, "FAILED");

    assertThat(run(0, "show", "attention")).containsPattern("Job +\\d+ +java.lang.IllegalState");
    assertThat(run(0, "items", "--key", "a b&c", "--error", "as asked"))
        .containsPattern(id + " +Job +FAILED");
    assertThat(run(0, "delete", "--key", "a b&c", "--dry-run")).contains("matches: 1");
    assertThat(run(2, "delete")).contains("at least one filter");
    assertThat(run(0, "move", "" + id, "--to", "Onto", "--json")).contains("\"done\":1");
    SharedNode.journal().openGate("mended");
    assertThat(run(0, "retry", "--queue", "Onto", "--key", "a b&c")).contains("done: 1");
    http.awaitItem(id, "DONE");
    assertThat(run(1, "cancel", "" + id)).contains("skipped: 1", "DONE item cannot");
    assertThat(run(0, "resume", "Onto")).contains("paused: false");
    assertThat(run(1, "pause", "No such")).contains("no queue named 'No such'");
  }

  @Test
  void threadsAreChangedAndRestored() {
    assertThat(run(0, "threads", "Onto", "3")).contains("threads: 3");
    assertThat(run(0, "show", "queues")).containsPattern("Onto +false +3 ");
    assertThat(run(0, "threads", "Onto")).contains("threads: 8");
  }

  @Test
  void aRefreshPrintsWhatChangedOrEveryProblem() throws IOException {
    Path file = SharedNode.APP.resolve("signalbox.properties");
    String original = Files.readString(file);
    try {
      Files.writeString(file, original + "\nschedule.Soon.interval = often");
      assertThat(run(1, "refresh")).contains("  schedule.Soon.interval: ", "  schedule.Soon.to: ");

      Files.writeString(
          file, original + "\nschedule.Soon.interval = 1d\nschedule.Soon.to = queue:Same");
      assertThat(run(0, "refresh")).contains("added: schedule:Soon");
      assertThat(run(0, "run-now", "Soon")).contains("ids: [");
      assertThat(run(0, "show", "audit"))
          .contains("POST /schedules/Soon/run", "POST /services/config/refresh");
    } finally {
      Files.writeString(file, original);
      http.post("/api/services/config/refresh", "").expect(200);
    }
  }

  @Test
  void usersTextPutsNoControlCharacterOnTheTerminal() {
    long id = http.submitJob("Same", "red \\u001b[31m \\u009b");

    assertThat(run(0, "show", "item", "" + id)).contains("input: red \\u001b[31m \\u009b");
    assertThat(run(0, "show", "item", "" + id, "--json")).contains("red \\u001b[31m \\u009b");
  }

  private String run(int exit, String... arguments) {
    Program program =
        Node.command(
            Map.of(),
            Stream.concat(Stream.of(arguments), Stream.of("--data", node.data.toString()))
                .toArray(String[]::new));
    assertThat(program.awaitExit()).as(program::output).isEqualTo(exit);
    return program.output();
  }
}
