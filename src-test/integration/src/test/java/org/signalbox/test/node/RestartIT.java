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
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.TestApp;

/** One node with its embedded database and broker, ended and started again. */
class RestartIT {
  private static final String SHORT_LEASE = "signalbox.lease = 3s\n";

  @AutoClose private final Node node = new Node();

  @Test
  void tenThousandMessagesMakeTenThousandRowsAcrossAKill() {
    Path app = TestApp.folder(TestApp.routers() + SHORT_LEASE);
    Journal journal = new Journal(node.start(app).connectDb());
    String rows = "select count(*) from effect";
    try (Jms jms = node.connectJms()) {
      jms.sendTexts(
          "wt.router.work", IntStream.range(0, 10_000).mapToObj(n -> "row " + n + " insert"));
    }

    Eventually.until(() -> journal.db().number(rows) > 500);
    node.process().kill();
    assertThat(journal.db().number(rows)).as("killed midway").isLessThan(10_000);
    node.start(app);

    Eventually.until(() -> journal.db().number("select count(*) from signalbox.history") >= 10_000);
    assertThat(journal.db().number("select count(*) from signalbox.item")).isZero();
    assertThat(journal.effects("row")).hasSize(10_000).doesNotHaveDuplicates();
  }

  @Test
  void aToDoListAndFewerQueuesStrandNothingAndKeepEachGroupsOrder() {
    String router =
        "wt.router.1 = r\nr.interval = 1h\nr.method = ~Jobs.run\nr.event.1 = ~Shop.Chore\nr.NumOfQueues = ";
    node.start(TestApp.folder(router + 4));
    IntStream.rangeClosed(1, 4)
        .forEach(n -> node.http().post("/api/queues/wt.router.r." + n + "/pause", "").expect(200));
    emitChores(0, 40);
    node.http().post("/api/routers/r/process", "").expect(200);
    emitChores(40, 80);
    node.stop();

    Http http = node.start(TestApp.folder(router + 1)).http();
    emitChores(80, 120);
    assertThat(http.post("/api/routers/r/process", "").expect(200).getInt("released"))
        .isEqualTo(80);
    IntStream.rangeClosed(1, 4)
        .forEach(n -> http.post("/api/queues/wt.router.r." + n + "/resume", "").expect(200));

    Journal journal = new Journal(node.connectDb());
    for (int group = 0; group < 4; group++) {
      String tag = "g" + group;
      Eventually.holds(() -> assertThat(journal.effects(tag)).hasSize(30));
      assertThat(journal.effects(tag)).isSorted();
    }
  }

  @Test
  void aCycleOfFilesAndADeadlineSurviveAKill() throws IOException {
    Path app =
        TestApp.folder(
            TestApp.flows()
                + SHORT_LEASE
                + "join.Pair.timeout = 6s\njoin.Pair.onTimeout = queue:Parts");
    Journal journal = new Journal(node.start(app).connectDb());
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
    node.start(app);

    Eventually.holds(
        () -> assertThat(app.resolve("in").toFile().list()).containsExactly(".processed"));
    Eventually.until(
        () ->
            journal.results("Parts").size() >= 2
                && journal.db().number("select count(*) from signalbox.item") == 0);
    assertThat(journal.results("Parts"))
        .hasSize(2)
        .contains("[a=x] {Instance=alone, Missing=b, MissingCount=0}")
        .anyMatch(result -> result.split("=", -1).length > 3_000);
    assertThat(
            journal
                .db()
                .number(
                    "select count(*) from signalbox.history where queue = 'signalbox.join.Files'"))
        .isEqualTo(3_000);
  }

  private void emitChores(int from, int to) {
    String event = "{'event': '~Shop.Chore', 'group': 'g%1$d', 'target': 'g%1$d %2$d insert'}";
    List<String> events =
        IntStream.range(from, to).mapToObj(n -> event.formatted(n % 4, n)).toList();
    node.http().submit("/api/events", TestApp.expand(events.toString()));
  }
}
