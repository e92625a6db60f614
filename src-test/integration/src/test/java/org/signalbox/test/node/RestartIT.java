package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.TestApp;

/** One node with its embedded database and broker, killed twice in the middle of its work. */
class RestartIT {
  private static final String CONFIGURATION =
      TestApp.routers()
          + TestApp.flows()
          + """
          signalbox.lease = 3s
          join.Pair.timeout = 6s
          join.Pair.onTimeout = queue:Parts
          wt.router.6 = r
          r.interval = 1h
          r.method = ~Jobs.run
          r.event.1 = ~Shop.Chore
          """;
  private static final String UNFINISHED =
      "select count(*) from signalbox.item where destination not in ('router:r', 'router:hourly')";

  @AutoClose private final Node node = new Node();
  private final Path app = TestApp.folder(CONFIGURATION + "r.NumOfQueues = 4");
  private Journal journal;

  @Test
  void nothingIsLostStrandedOrDoubled() throws IOException {
    journal = new Journal(node.start(app).connectDb());
    leaveChoresOnFourQueuesAndOnTheToDoList();
    killWhileMovingFiles();

    node.start(app);
    theCycleOfFilesAndTheDeadlineHaveSurvived();
    killAmidTenThousandMessages();

    node.start(TestApp.folder(CONFIGURATION + "r.NumOfQueues = 1"));
    tenThousandRowsAreThere();
    fewerQueuesStrandNoChoreAndKeepEachGroupsOrder();
  }

  private void leaveChoresOnFourQueuesAndOnTheToDoList() {
    onEachOfFourQueues("pause");
    emitChores(0, 40);
    node.http().post("/api/routers/r/process", "").expect(200);
    emitChores(40, 80);
  }

  private void killWhileMovingFiles() throws IOException {
    Path draft = Files.createDirectory(app.resolve("draft"));
    for (int n = 0; n < 3_000; n++) {
      Files.setLastModifiedTime(
          Files.writeString(draft.resolve(n + ".txt"), "" + n), FileTime.fromMillis(0));
    }
    node.http()
        .submit("/api/joins/Pair/parts", "{'instance': 'alone', 'component': 'a', 'input': 'x'}");
    Files.move(draft, app.resolve("in"), StandardCopyOption.ATOMIC_MOVE);

    while (!Files.exists(app.resolve("in/.processed"))) {
      assertThat(node.process().isAlive()).isTrue();
    }
    node.process().kill();
    assertThat(journal.db().number("select count(*) from signalbox.taken_file"))
        .as("killed while moving")
        .isEqualTo(3_000);
  }

  private void theCycleOfFilesAndTheDeadlineHaveSurvived() {
    Eventually.holds(
        () -> assertThat(app.resolve("in").toFile().list()).containsExactly(".processed"));
    Eventually.until(
        () -> journal.results("Parts").size() >= 2 && journal.db().number(UNFINISHED) == 0);
    assertThat(journal.results("Parts"))
        .hasSize(2)
        .contains("[a=x] {Instance=alone, Missing=b, MissingCount=0}")
        .anyMatch(result -> result.split("=", -1).length > 3_000);
    assertThat(finishedOn("signalbox.join.Files")).isEqualTo(3_000);
  }

  private void killAmidTenThousandMessages() {
    String rows = "select count(*) from effect";
    try (Jms jms = node.connectJms()) {
      jms.sendTexts(
          "wt.router.work", IntStream.range(0, 10_000).mapToObj(n -> "row " + n + " insert"));
    }
    Eventually.until(() -> journal.db().number(rows) > 500);
    node.process().kill();
    assertThat(journal.db().number(rows)).as("killed midway").isLessThan(10_000);
  }

  private void tenThousandRowsAreThere() {
    Eventually.until(() -> finishedOn("wt.router.work.%") >= 10_000);
    assertThat(journal.db().number(UNFINISHED)).isZero();
    assertThat(journal.effects("row")).hasSize(10_000).doesNotHaveDuplicates();
  }

  private void fewerQueuesStrandNoChoreAndKeepEachGroupsOrder() {
    emitChores(80, 120);
    assertThat(node.http().post("/api/routers/r/process", "").expect(200).getInt("released"))
        .isEqualTo(80);
    onEachOfFourQueues("resume");
    for (int group = 0; group < 4; group++) {
      String tag = "g" + group;
      Eventually.holds(() -> assertThat(journal.effects(tag)).hasSize(30));
      assertThat(journal.effects(tag)).isSorted();
    }
  }

  private long finishedOn(String queues) {
    return journal.db().number("select count(*) from signalbox.history where queue like ?", queues);
  }

  private void onEachOfFourQueues(String action) {
    for (int n = 1; n <= 4; n++) {
      node.http().post("/api/queues/wt.router.r." + n + "/" + action, "").expect(200);
    }
  }

  private void emitChores(int from, int to) {
    String event = "{'event': '~Shop.Chore', 'group': 'g%1$d', 'target': 'g%1$d %2$d insert'}";
    List<String> events =
        IntStream.range(from, to).mapToObj(n -> event.formatted(n % 4, n)).toList();
    node.http().submit("/api/events", TestApp.expand(events.toString()));
  }
}
