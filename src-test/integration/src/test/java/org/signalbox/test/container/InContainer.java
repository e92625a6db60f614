package org.signalbox.test.container;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.junit.jupiter.api.extension.ExtendWith;
import org.signalbox.SendOptions;
import org.signalbox.Signalbox;
import org.signalbox.engine.admin.ItemActions;
import org.signalbox.engine.admin.ItemContents;
import org.signalbox.engine.admin.ItemFilter;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.queue.Status;
import org.signalbox.test.app.Db;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;

/** What the tests that run inside Payara Micro share. */
@ExtendWith(ArquillianExtension.class)
abstract class InContainer {
  @Inject Signalbox signalbox;
  @Inject Items items;
  @Inject ItemActions actions;
  @Inject ItemContents contents;
  @Inject Queues queues;

  static Journal journal() {
    return Journal.ofThisNode();
  }

  static SendOptions group(String group) {
    return SendOptions.DEFAULTS.withGroup(group);
  }

  static List<Long> upTo(int count) {
    return LongStream.range(0, count).boxed().toList();
  }

  static Instant databaseTime() {
    return Instant.ofEpochMilli(
        Db.ofThisNode().number("select (extract(epoch from signalbox.now()) * 1000)::bigint"));
  }

  /** Moves the database's clock, and with it the node's, for good. */
  static void advanceClock(Duration by) {
    long ahead =
        Db.ofThisNode()
                .number("select extract(epoch from signalbox.now() - clock_timestamp())::bigint")
            + by.toSeconds();
    Db.ofThisNode()
        .execute(
            "create or replace function signalbox.now() returns timestamptz language sql as $$ select clock_timestamp() + interval '"
                + ahead
                + " seconds' $$");
  }

  ItemSummary await(long id, Status status) {
    Eventually.holds(
        () ->
            assertThat(items.find(id).status())
                .as(() -> items.find(id).toString())
                .isEqualTo(status));
    return items.find(id);
  }

  /** The queue's items, newest first. */
  List<ItemSummary> itemsOf(String queue) {
    return items.list(ItemFilter.onQueue(queue), Long.MAX_VALUE, 1000).items();
  }

  /**
   * Runs a job that comes after all that was sent before, to show that the queue had its chance.
   */
  void letRun(String queue) {
    await(signalbox.send(queue, "marker 0", SendOptions.DEFAULTS.withPriority(999)), Status.DONE);
  }
}
