package org.signalbox.engine.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.signalbox.SendOptions;
import org.signalbox.engine.cluster.SlotRequest;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.database.Migrations;
import org.signalbox.engine.payload.Payload;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Postgres;

/** The statement that stores items, against the real database. */
class AcceptIT {
  private static final QueueSpec QUEUE =
      new QueueSpec("q", "queue:q", "q", QueueSettings.builtIn(1, 1), item -> null);
  private static final Db DB = Postgres.shared().newDatabase();

  private Connection connection;
  private long node;

  private record Offer(long node, long claim, Set<String> queues) implements Handover {
    @Override
    public void end(List<Item> claimed) {}

    @Override
    public void endInDoubt() {}
  }

  @BeforeAll
  static void migrate() {
    Migrations.apply(DB.source());
  }

  @BeforeEach
  void holdTheQueuesSlot() throws SQLException {
    connection = DB.source().getConnection();
    DB.execute("truncate signalbox.item, signalbox.wake, signalbox.node, signalbox.queue cascade");
    DB.execute("insert into signalbox.queue values ('q')");
    node = DB.number("insert into signalbox.node (name, seen_at) values ('n', now()) returning id");
    SlotRequest.share(connection, node, List.of(new SlotRequest("q", 1, true, 0)));
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  @Test
  void anItemOnAnEmptyQueueIsStoredAsClaimed() throws SQLException {
    assertThat(offerOne().claimedQueues()).containsExactly("q");
    assertThat(DB.texts("select status || ' ' || claim from signalbox.item where node = ?", node))
        .containsExactly("RUNNING 7");
  }

  @Test
  void aNewItemDoesNotOvertakeOneThatWaits() throws SQLException {
    for (String group : Arrays.asList(null, "still without a head")) {
      DB.execute("delete from signalbox.item");
      AcceptSql.accept(connection, List.of(item(SendOptions.DEFAULTS.withGroup(group))));

      assertThat(offerOne().claimedQueues()).isEmpty();
      assertThat(DB.texts("select status from signalbox.item")).containsExactly("READY", "READY");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "update signalbox.queue set paused = true",
        "update signalbox.slot set held = 0",
        "update signalbox.node set replaced = true",
        "update signalbox.node set refreshes = '{config}'"
      })
  void aNodeThatMayNotClaimOnlyStores(String change) throws SQLException {
    DB.execute(change);

    assertThat(offerOne().claimedQueues()).isEmpty();
    assertThat(DB.texts("select status from signalbox.item")).containsExactly("READY");
  }

  @Test
  void childrenNameTheirParentAndAreLeftOutWhenItsKeyIsRepeated() throws SQLException {
    List<Receipt> receipts =
        AcceptSql.accept(
            connection, NewItem.rowsOf(List.of(family("a"), family("a"), family("b"))));

    long first = receipts.get(0).id();
    long last = receipts.get(4).id();
    assertThat(receipts.get(2)).isEqualTo(new Receipt(first, true));
    assertThat(DB.numbers("select parent_id from signalbox.item where key is null order by id"))
        .containsExactly(first, last);
    assertThat(DB.texts("select selector from signalbox.item where key is not null order by id"))
        .containsExactly("[" + (first + 1) + "]", "[" + (last + 1) + "]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select signalbox.clean(0, 10)",
        "select signalbox.erase(array_agg(id)) from signalbox.history"
      })
  void aLargeInputLastsAsLongAsItsItem(String removal) throws SQLException {
    var large = new NewItem(QUEUE, new Envelope(Payload.of(new byte[5_000]), SendOptions.DEFAULTS));
    long id = AcceptSql.accept(connection, List.of(item(SendOptions.DEFAULTS), large)).get(1).id();
    DB.execute("select signalbox.cancel(array_agg(id)) from signalbox.item");

    assertThat(
            DB.number(
                "select length(signalbox.whole_input(id, input)) from signalbox.history where id = ?",
                id))
        .isEqualTo(5_000);
    DB.execute(removal);
    assertThat(DB.number("select count(*) from signalbox.large_input")).isZero();
  }

  private AcceptSql.Accepted offerOne() throws SQLException {
    return AcceptSql.accept(
        connection,
        List.of(item(SendOptions.DEFAULTS)),
        true,
        Optional.of(new Offer(node, 7, Set.of("q"))));
  }

  private static NewItem family(String key) {
    NewItem parent = item(SendOptions.DEFAULTS.withKey(key));
    return parent.withChildren(
        List.of(item(SendOptions.DEFAULTS)),
        (id, children) -> parent.selector(children.toString(), Payload.NONE));
  }

  private static NewItem item(SendOptions options) {
    return new NewItem(QUEUE, new Envelope(Payload.NONE, options));
  }
}
