package org.signalbox.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.signalbox.SendOptions;
import org.signalbox.engine.cluster.SlotRequest;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.config.Supervision;
import org.signalbox.engine.database.Migrations;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.AcceptSql;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Postgres;

/** Random histories of sends, claims, failures and crashes, against the real statements. */
class ClaimOrderIT {
  private static final QueueSettings SETTINGS =
      new QueueSettings(2, 1_000, Duration.ZERO, 1, null, null, 1, true, Supervision.NONE, null);
  private static final QueueSpec QUEUE = new QueueSpec("q", "queue:q", "q", SETTINGS, item -> null);
  private static final Db DB = migrated();

  private Connection connection;
  private long node;
  private long claims;

  /** The ids that are sent and not finished, in order, by group. */
  private final Map<String, List<Long>> unfinished = new HashMap<>();

  /** Each holds the claimed and unfinished items of one group, or one plain item. */
  private final List<List<ClaimedItem>> lines = new ArrayList<>();

  @BeforeTry
  void joinAnEmptyCluster() throws SQLException {
    connection = DB.source().getConnection();
    DB.execute("delete from signalbox.item; delete from signalbox.node");
    node = DB.number("insert into signalbox.node (name, seen_at) values ('n', now()) returning id");
    SlotRequest.share(connection, node, List.of(new SlotRequest("q", 2, true, 0)));
  }

  @AfterTry
  void disconnect() throws SQLException {
    connection.close();
  }

  @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void groupsRunInOrderAndNeverOverlapAndNothingIsStranded(@ForAll long seed) throws SQLException {
    Random random = new Random(seed);
    for (int step = 0; step < 150; step++) {
      switch (random.nextInt(8)) {
        case 0 -> send(random, 1 + random.nextInt(6), false);
        case 1, 2 -> claim(1 + random.nextInt(8));
        case 3 -> putBackALine(random);
        default -> finishAnItem(random);
      }
    }
    while (!lines.isEmpty() || !claim(5).isEmpty()) {
      finishAnItem(random);
    }

    assertThat(unfinished.values()).allMatch(List::isEmpty);
    assertThat(DB.number("select count(*) from signalbox.item")).isZero();
  }

  @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void oneWorkerSeesEachPriorityInTheOrderSent(@ForAll long seed) throws SQLException {
    Random random = new Random(seed);
    send(random, 80, true);
    List<Long> expected = DB.numbers("select id from signalbox.item order by priority, id");

    List<Long> started = new ArrayList<>();
    for (List<ClaimedItem> claimed = claim(9);
        !claimed.isEmpty();
        claimed = claim(1 + random.nextInt(30))) {
      claimed.forEach(item -> started.add(item.id()));
      while (!lines.isEmpty()) {
        finishAnItem(random);
      }
    }

    assertThat(started).isEqualTo(expected);
  }

  @Property(tries = 1, seed = "1")
  void aLateCommitDoesNotOvertakeAHeadThatIsRetrying() throws SQLException {
    try (Connection slow = DB.source().getConnection()) {
      slow.setAutoCommit(false);
      long late = accept(slow, SendOptions.DEFAULTS.withGroup("g"));
      long head = accept(connection, SendOptions.DEFAULTS.withGroup("g"));
      ClaimedItem first =
          ClaimSql.claim(connection, node, 1, QUEUE, 5, NewItem.LAST_PRIORITY).items().get(0);
      slow.commit();
      FinishSql.putBack(connection, List.of(failure(first)));

      assertThat(ClaimSql.claim(connection, node, 2, QUEUE, 5, NewItem.LAST_PRIORITY).items())
          .extracting(ClaimedItem::id)
          .containsExactly(head, late);
    }
  }

  @Property(tries = 1, seed = "1")
  void aRescueFinishesAnItemThatHadCommittedAndFencesOneThatHadNot() throws SQLException {
    accept(connection, SendOptions.DEFAULTS.withGroup("g"));
    accept(connection, SendOptions.DEFAULTS.withGroup("g"));
    List<ClaimedItem> held =
        ClaimSql.claim(connection, node, 1, QUEUE, 5, NewItem.LAST_PRIORITY).items();
    FinishSql.completeAll(
        connection,
        List.of(),
        List.of(new Outcome.Done(QUEUE, held.get(0), Payload.of("result"), List.of())),
        false);

    FinishSql.putBack(
        connection,
        held.stream().map(item -> PutBack.afterCrash(item.id(), 1, false, true)).toList());

    assertThat(
            DB.texts(
                "select status || ' ' || convert_from(result, 'UTF8') from signalbox.history where id = ?",
                held.get(0).id()))
        .containsExactly("DONE result");
    assertThatThrownBy(
            () ->
                FinishSql.completeAll(
                    connection,
                    List.of(),
                    List.of(new Outcome.Done(QUEUE, held.get(1), Payload.NONE, List.of())),
                    false))
        .hasMessageContaining("taken from this node");
    assertThat(ClaimSql.claim(connection, node, 2, QUEUE, 5, NewItem.LAST_PRIORITY).items())
        .extracting(ClaimedItem::id)
        .containsExactly(held.get(1).id());
  }

  /** Half of the items go to one group, so that some claims have many followers. */
  private void send(Random random, int count, boolean prioritised) throws SQLException {
    for (int i = 0; i < count; i++) {
      int kind = random.nextBoolean() ? 1 : random.nextInt(6);
      SendOptions options =
          SendOptions.DEFAULTS
              .withGroup(kind == 0 ? null : "g" + kind)
              .withPriority(prioritised ? 1 + kind / 4 : 1);
      unfinished
          .computeIfAbsent(options.group(), group -> new ArrayList<>())
          .add(accept(connection, options));
    }
  }

  private List<ClaimedItem> claim(int limit) throws SQLException {
    List<ClaimedItem> claimed =
        ClaimSql.claim(connection, node, ++claims, QUEUE, limit, NewItem.LAST_PRIORITY).items();
    assertThat(claimed.size()).isLessThanOrEqualTo(limit);
    Map<String, List<ClaimedItem>> groups = new HashMap<>();
    for (ClaimedItem item : claimed) {
      groups
          .computeIfAbsent(
              Objects.requireNonNullElse(item.group(), "plain " + item.id()),
              name -> new ArrayList<>())
          .add(item);
    }
    groups.forEach(
        (name, line) -> assertThat(lines).noneMatch(other -> name.equals(other.get(0).group())));
    groups.values().stream()
        .sorted(Comparator.comparingLong(line -> line.get(0).id()))
        .forEach(lines::add);
    return claimed;
  }

  private void finishAnItem(Random random) throws SQLException {
    if (lines.isEmpty()) {
      return;
    }
    List<ClaimedItem> line = lines.get(random.nextInt(lines.size()));
    ClaimedItem item = line.remove(0);
    lines.removeIf(List::isEmpty);
    List<Long> waiting = unfinished.get(item.group());
    if (item.group() != null) {
      assertThat(item.id()).isEqualTo(waiting.get(0));
    }
    assertThat(waiting.remove(Long.valueOf(item.id()))).isTrue();
    FinishSql.completeAll(
        connection,
        List.of(),
        List.of(new Outcome.Done(QUEUE, item, Payload.NONE, List.of())),
        false);
    FinishSql.archiveCommitted(connection, List.of(item.id()));
  }

  /**
   * Its first item throws, or the line goes back unstarted. A late completion then does nothing.
   */
  private void putBackALine(Random random) throws SQLException {
    if (lines.isEmpty()) {
      return;
    }
    List<ClaimedItem> line = lines.remove(random.nextInt(lines.size()));
    boolean threw = random.nextBoolean();
    FinishSql.putBack(
        connection,
        IntStream.range(0, line.size())
            .mapToObj(
                i ->
                    threw && i == 0
                        ? failure(line.get(0))
                        : PutBack.unchanged(line.get(i).id(), line.get(i).claim()))
            .toList());
    claim(3);
    FinishSql.complete(
        connection, List.of(new Outcome.Done(QUEUE, line.get(0), Payload.NONE, List.of())));
  }

  private static PutBack failure(ClaimedItem item) {
    return PutBack.after(new Outcome.Threw(QUEUE, item, 0, new IllegalStateException()), false);
  }

  private static long accept(Connection on, SendOptions options) throws SQLException {
    return AcceptSql.accept(on, List.of(new NewItem(QUEUE, new Envelope(Payload.NONE, options))))
        .get(0)
        .id();
  }

  private static Db migrated() {
    Db db = Postgres.shared().newDatabase();
    Migrations.apply(db.source());
    db.execute("insert into signalbox.queue values ('q')");
    return db;
  }
}
