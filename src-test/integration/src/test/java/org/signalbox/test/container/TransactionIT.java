package org.signalbox.test.container;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.annotation.Resource;
import jakarta.inject.Inject;
import jakarta.transaction.UserTransaction;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.signalbox.SendOptions;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.queue.Status;
import org.signalbox.test.app.Effects;
import org.signalbox.test.rig.Eventually;

/** A handler's writes, the work that it sends on and its completion commit together, once. */
class TransactionIT extends InContainer {
  private static final List<String> WAYS_TO_WRITE =
      List.of("insert", "persist:hibernate", "persist:eclipselink", "nested", "send:Jobs");

  @Inject Effects effects;
  @Resource UserTransaction transaction;

  @Deployment
  static WebArchive deployment() {
    return Micro.deployment(
        """
        queue.Jobs.method = ~Jobs.run
        queue.Jobs.retryDelay = 20ms
        queue.Batch.method = ~Jobs.run
        queue.Batch.threads = 1
        queue.Batch.batch = 10
        queue.Batch.attempts = 1
        queue.Passing.method = ~Jobs.run
        queue.Passing.threads = 1
        queue.Passing.retryDelay = 20ms
        queue.Passing.to = queue:Passed
        queue.Passed.method = ~Results.same
        queue.Lost.method = ~Jobs.run
        queue.Lost.to = queue:Found
        queue.Found.method = ~Results.same
        """);
  }

  @Test
  void writesOfAFailedAttemptAreUndone() {
    for (String way : WAYS_TO_WRITE) {
      String tag = "undone-" + way;
      ItemSummary item =
          await(signalbox.send("Jobs", tag + " 1 run " + way + " fail:2"), Status.DONE);
      letRun("Jobs");

      assertThat(item.attempts()).isEqualTo(3);
      assertThat(journal().runs(tag)).hasSize(3);
      Eventually.holds(() -> assertThat(journal().effects(tag)).as(way).containsExactly(1L));
    }
  }

  @Test
  void writesOfAnAttemptThatLostItsClaimAreUndone() {
    for (String way : WAYS_TO_WRITE) {
      String tag = "fenced-" + way;
      await(signalbox.send("Jobs", tag + " 1 run " + way + " loseClaimOnce"), Status.DONE);
      Eventually.until(() -> journal().endedRuns(tag) == 2);
      letRun("Jobs");

      Eventually.holds(() -> assertThat(journal().effects(tag)).as(way).containsExactly(1L));
    }
  }

  @Test
  void theCompletionIsWrittenByTheHandlersOwnDatabaseTransaction() {
    journal()
        .db()
        .execute(
            """
        create table completion as select id, pg_current_xact_id() as tx from signalbox.committed limit 0;
        create function note_completion() returns trigger language plpgsql
        as 'begin insert into completion values (new.id, pg_current_xact_id()); return null; end';
        create trigger noted after insert on signalbox.committed for each row execute function note_completion()
        """);
    for (String way : WAYS_TO_WRITE.subList(0, 4)) {
      String tag = "same-" + way;
      long id = await(signalbox.send("Jobs", tag + " 1 " + way), Status.DONE).id();

      assertThat(journal().db().texts("select tx from completion where id = ?", id))
          .as(way)
          .hasSize(1)
          .isEqualTo(journal().db().texts("select tx from effect where tag = ?", tag));
    }
  }

  @Test
  void aNestedTransactionOfItsOwnDoesNotCompleteTheItem() {
    ItemSummary item = await(signalbox.send("Jobs", "apart 1 apart fail:9"), Status.FAILED);

    assertThat(item.attempts()).isEqualTo(3);
    assertThat(journal().effects("apart")).hasSize(3);
  }

  @Test
  void aHandlerCannotEndItsTransaction() {
    for (String way : List.of("commit", "rollback", "autoCommit")) {
      ItemSummary item = await(signalbox.send("Jobs", way + " 1 insert " + way), Status.FAILED);

      assertThat(item.error()).contains("A handler may not call");
      assertThat(journal().effects(way)).isEmpty();
    }
  }

  @Test
  void anSqlCommitIsReportedAndNotRepeated() {
    ItemSummary item = await(signalbox.send("Jobs", "sql 1 insert sqlCommit"), Status.FAILED);

    assertThat(item.error()).contains("SQL COMMIT");
    assertThat(journal().effects("sql")).hasSize(1);
  }

  @Test
  void nothingThatAHandlerDoesStopsItsQueue() {
    for (String way : List.of("doom", "overflow", "cutConnection")) {
      ItemSummary item = await(signalbox.send("Jobs", way + " 1 insert " + way), Status.FAILED);

      assertThat(item.attempts()).as(way).isEqualTo(3);
      assertThat(journal().effects(way)).isEmpty();
    }
    await(signalbox.send("Jobs", "interrupt 1 insert interrupt"), Status.DONE);
  }

  @Test
  void workSentInATransactionRunsOnlyIfItCommits() throws Exception {
    SendOptions key = SendOptions.DEFAULTS.withKey("once");
    transaction.begin();
    signalbox.send("Jobs", "caller 1 insert", key);
    transaction.rollback();
    transaction.begin();
    long id = signalbox.send("Jobs", "caller 2 insert", key);
    transaction.commit();

    await(id, Status.DONE);
    assertThat(journal().effects("caller")).containsExactly(2L);
  }

  @Test
  void workThatAHandlerSendsKnowsItsParent() {
    long parent = await(signalbox.send("Jobs", "child 1 send:Batch"), Status.DONE).id();

    assertThat(itemsOf("Batch").get(0))
        .returns(parent, ItemSummary::parentId)
        .returns(parent, ItemSummary::rootId);
  }

  @Test
  void aResultIsSentOnOnceAndInOrderWhetherOrNotItsHandlerUsedTheDatabase() {
    List<String> steps =
        List.of("run", "insert", "fail:1", "persist:hibernate", "run", "send:Passed");
    List<Long> ids =
        IntStream.range(0, steps.size() * 3)
            .mapToObj(
                n ->
                    signalbox.send(
                        "Passing",
                        "passing-%d 1 %s".formatted(n, steps.get(n % steps.size())),
                        group("one")))
            .toList();
    await(ids.get(ids.size() - 1), Status.DONE);

    List<Long> senders =
        ids.stream()
            .flatMap(
                id -> Collections.nCopies(ids.indexOf(id) % steps.size() == 5 ? 2 : 1, id).stream())
            .toList();
    List<Long> parents =
        new ArrayList<>(itemsOf("Passed").stream().map(ItemSummary::parentId).toList());
    Collections.reverse(parents);
    assertThat(parents).isEqualTo(senders);
  }

  @Test
  void anAttemptThatLostItsClaimSendsNothingOn() {
    long id = await(signalbox.send("Lost", "lost-claim 1 run loseClaimOnce"), Status.DONE).id();
    Eventually.until(() -> journal().endedRuns("lost-claim") == 2);
    letRun("Jobs");

    assertThat(itemsOf("Found")).extracting(ItemSummary::parentId).containsExactly(id);
  }

  @Test
  void theApplicationsTablesDoNotLandInSignalboxsSchema() throws SQLException {
    try (Connection connection = effects.connection()) {
      assertThat(connection.getSchema()).isEqualTo("public");
    }
  }

  @Test
  void aBatchSharesOneTransaction() {
    sendTogether("shared", -1);

    Eventually.holds(() -> assertThat(journal().effects("shared")).isEqualTo(upTo(10)));
    assertThat(
            journal()
                .db()
                .number("select count(distinct tx::text) from effect where tag = 'shared'"))
        .isOne();
  }

  @Test
  void aBatchWithABadItemIsRunAgainSingly() {
    sendTogether("singly", 4);

    Eventually.holds(
        () ->
            assertThat(journal().effects("singly"))
                .containsExactly(0L, 1L, 2L, 3L, 5L, 6L, 7L, 8L, 9L));
    Eventually.holds(() -> assertThat(queues.figures("Batch").failed()).isOne());
  }

  private void sendTogether(String tag, int bad) {
    queues.pause("Batch");
    for (long n : upTo(10)) {
      signalbox.send("Batch", tag + " " + n + (n == bad ? " insert fail:1" : " insert"));
    }
    queues.resume("Batch");
  }
}
