package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Db;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.MariaDb;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.TestApp;
import org.signalbox.test.tables.Inbox;

/** Queue tables, among them {@code examples/queue-table}, in PostgreSQL and in MariaDB. */
class TableIT {
  private static final Path EXAMPLE = Places.CHECKOUT.resolve("examples/queue-table");

  @AutoClose private static final MariaDb MARIA = new MariaDb();
  @AutoClose private static final Node NODE = new Node();
  private static Path app;

  @AutoClose private final Db db = NODE.connectDb();
  private final Journal journal = new Journal(db);
  private final Http http = NODE.http();

  @BeforeAll
  static void start() throws IOException {
    String login =
        "connection.shop.url = %s\nRemote.USoftUser = %s\nRemote#USoftPassword = %s\n"
            .formatted(MARIA.url(), MariaDb.USER, MariaDb.PASSWORD);
    app =
        TestApp.folder(
            TestApp.jar().addPackage(Inbox.class.getPackage()),
            "signalbox.properties",
            TestApp.expand(TestApp.tables())
                + login
                + Files.readString(EXAMPLE.resolve("signalbox.properties")));
    MariaDb.addDriverTo(app);
    try (Db db = NODE.start(app).connectDb()) {
      db.execute(Files.readString(EXAMPLE.resolve("schema.sql")));
      db.execute("create table inbox " + Inbox.COLUMNS + "; create table grouped " + Inbox.COLUMNS);
      db.execute(
          "create table letter (id bigserial primary key, status text default 'NONE', readings int default 0)");
      db.execute(
          """
          create type state as enum ('NONE', 'SENT');
          create table "Out Box" (nr serial primary key, state state default 'NONE', approved boolean, sum numeric, at timestamp, doc jsonb, raw bytea)
          """);
    }
  }

  @Test
  void theExampleBooksEveryRowOnceAndInItsGroupsOrderAcrossAKill() {
    AtomicBoolean enough = new AtomicBoolean();
    String url = db.urlWithLogin();
    List<CompletableFuture<Void>> clients =
        IntStream.range(0, 4)
            .mapToObj(
                client ->
                    CompletableFuture.runAsync(
                        () -> insertPayments(url, client, enough),
                        work -> new Thread(work).start()))
            .toList();
    Eventually.until(() -> db.number("select count(*) from ledger") > 300);
    NODE.process().kill();
    NODE.start(app);
    long booked = db.number("select count(*) from ledger");
    Eventually.until(() -> db.number("select count(*) from ledger") > booked + 300);
    enough.set(true);
    clients.forEach(CompletableFuture::join);

    Eventually.until(() -> db.number("select count(*) from payment where status = 'NONE'") == 0);
    String order = "select %s from %s where account like 'c%%' order by account, %s";
    assertThat(db.numbers(order.formatted("payment", "ledger", "entry")))
        .isEqualTo(db.numbers(order.formatted("id", "payment", "id")));
  }

  @Test
  void aRowOutOfAttemptsIsMarkedAndHoldsItsGroupUntilItIsRetriedOrSetBack() {
    db.execute("insert into payment (account, amount) values ('x', 0), ('x', 1), ('y', 0)");
    String statuses = "select status from payment where account in ('x', 'y') order by id";
    Eventually.holds(
        () -> assertThat(db.texts(statuses)).containsExactly("REJECTED", "NONE", "REJECTED"));
    assertThat(db.texts("select reason from payment where account = 'y'").get(0))
        .contains("ledger_amount_check")
        .hasSize(150);

    db.execute(
        "update payment set amount = 5, status = case account when 'x' then 'NONE' else status end where amount = 0");
    http.post(
            "/api/items/"
                + db.number("select id from signalbox.item where group_key = 'y'")
                + "/retry",
            "")
        .expect(200);
    Eventually.holds(() -> assertThat(db.texts(statuses)).containsOnly("BOOKED"));
    assertThat(db.number("select count(reason) from payment")).isZero();
    assertThat(db.number("select count(*) from ledger where account in ('x', 'y')")).isEqualTo(3);
  }

  @Test
  void oneTaskIsSerialThroughRetriesAndGoesOnAfterAFailure() {
    insert("serial 1 run fail:2", "serial 2 run fail:9", "serial 3 run");
    Eventually.holds(
        () -> assertThat(journal.runs("serial")).containsExactly(1L, 1L, 1L, 2L, 2L, 2L, 3L));
    assertThat(db.texts("select status from inbox where script like 'serial 2%'"))
        .containsExactly("NONE");
  }

  @Test
  void aRowThatCommitsAfterALaterOneIsNotSkipped() throws SQLException {
    try (Connection slow = db.source().getConnection();
        Statement statement = slow.createStatement()) {
      slow.setAutoCommit(false);
      statement.execute("insert into inbox (script) values ('late 1 insert')");
      insert("late 2 insert");
      Eventually.until(() -> journal.effects("late").size() == 1);
      slow.commit();
    }
    insert("late 3 insert");
    Eventually.holds(() -> assertThat(journal.effects("late")).containsExactly(2L, 1L, 3L));
  }

  @Test
  void onlyARowThatWasSetBackRunsAgain() {
    insert("again 1 insert keep", "again 2 insert", "again 3 run awaitGate", "again 4 insert");
    Eventually.until(() -> !journal.runs("again").isEmpty());
    db.execute("update inbox set status = 'VOID' where script = 'again 4 insert'");
    db.execute("update inbox set status = 'NONE' where script = 'again 2 insert'");
    journal.openGate("again");
    http.post("/api/services/Inbox/refresh", "").expect(200);
    Eventually.holds(() -> assertThat(journal.effects("again")).containsExactly(1L, 2L, 2L));

    String remembered =
        "select count(*) from signalbox.table_row, inbox where service like 'Inbox %' and row_id = id and script like 'again%'";
    assertThat(db.number(remembered)).isOne();
    db.execute("update inbox set status = 'HOLD' where script like 'again 1%'");
    Eventually.until(() -> db.number(remembered) == 0);
    db.execute("update inbox set status = 'NONE' where script like 'again 1%'");
    Eventually.holds(() -> assertThat(journal.effects("again")).containsExactly(1L, 2L, 2L, 1L));
  }

  @Test
  void tenThousandRowsBehindAFailedHeadHoldUpNoOthers() {
    db.execute(
        "insert into grouped (client, script) select 'stuck', 'stuck ' || n || ' run fail:1' from generate_series(0, 10000) n");
    db.execute(
        "insert into grouped (client, script) select (array['a', '', null])[n], 'free ' || n || ' run awaitGate' from generate_series(1, 3) n");
    Eventually.until(() -> journal.runs("free").size() == 3);
    journal.openGate("free");
    assertThat(journal.runs("stuck")).containsExactly(0L);
  }

  @Test
  void theDoneStatusIsWrittenAfterJpaHasFlushed() {
    db.execute("insert into letter default values");
    Eventually.holds(
        () ->
            assertThat(db.texts("select status || readings from letter")).containsExactly("READ1"));
  }

  @Test
  void aSelectionChoosesTheRowsThatAreSentOn() {
    db.execute(
        "insert into \"Out Box\" (approved, sum, at, doc, raw) select n <> 1, 1.50, '2030-01-31 09:00', '{\"a\": [1]}', 'hi' from generate_series(1, 6) n");
    String sent = "select count(*) from signalbox.history where queue = 'Json'";
    Eventually.until(() -> db.number(sent) == 5);
    db.execute("update \"Out Box\" set approved = true where nr = 1");
    Eventually.until(() -> db.number(sent) == 6);
    assertThat(
            http.item(db.number("select max(id) from signalbox.history where queue = 'Json'"))
                .get("input"))
        .hasToString(
            "{'nr':1,'state':'NONE','approved':true,'sum':1.50,'at':'2030-01-31T09:00:00','doc':{'a':[1]},'raw':'aGk='}"
                .replace('\'', '"'));
  }

  @Test
  void aFaultStopsOneServiceAndAMissingIndexIsNamed() {
    Eventually.holds(
        () ->
            assertThat(http.get("/api/tables").body())
                .contains(
                    "onMessage(String messageId)",
                    "table.Typo.statusColumn = staus",
                    "CREATE INDEX inbox_waiting ON inbox (status, id)")
                .doesNotContain("payment_waiting"));
    assertThat(http.get("/api/services").body()).contains("FAILED", "Careless must declare");
    assertThat(NODE.process().output())
        .contains("Careless must declare")
        .doesNotContain(MariaDb.PASSWORD);
    assertThat(Node.command(Map.of(), "check", app.toString()).awaitSuccess())
        .contains("table.Remote.USoftPassword = (hidden)", "table.Careless.cannotStart");
  }

  @Test
  void inMariaDbAFailureAndAnOutageLoseNothing() throws Exception {
    try (Db maria = maria()) {
      maria.execute(
          "insert into remote (script) values ('maria 1 send:Jobs fail:1'), ('maria 2 send:Jobs failUntilGate'), ('outage 1 run send:Jobs awaitGate'), ('outage 2 send:Jobs')");
      Eventually.until(() -> !journal.runs("outage").isEmpty());
      MARIA.close();
      journal.openGate("outage");
      Eventually.holds(
          () ->
              assertThat(db.texts("select error from signalbox.item where attempts = 0"))
                  .anyMatch(error -> String.valueOf(error).contains("Cannot connect")));
      MARIA.ensureRunning();

      Eventually.holds(
          () -> assertThat(journal.effects("outage")).containsExactlyInAnyOrder(1L, 2L));
      Eventually.holds(
          () ->
              assertThat(
                      maria.texts(
                          "select status from remote where script like 'maria%' order by id"))
                  .containsExactly("DONE", "ERROR"));
      journal.openGate("maria");
      maria.execute("update remote set status = 'NONE' where status = 'ERROR'");
      Eventually.holds(() -> assertThat(journal.effects("maria")).containsExactly(1L, 2L));
    }
  }

  @Test
  void inMariaDbWhatARowSendsRunsOnceWhereverItsCommitsAreCutShort() throws Exception {
    try (Db maria = maria();
        Connection lock = db.source().getConnection();
        Statement locking = lock.createStatement()) {
      maria.execute(
          "insert into remote (script, client) values ('cut 1 run send:Jobs awaitGate', '')");
      Eventually.until(() -> !journal.runs("cut").isEmpty());
      lock.setAutoCommit(false);
      locking.execute("select from signalbox.table_row where service like 'Remote %' for update");

      // The first attempt loses its connection after its sends have committed, and before its row
      // has.
      maria.execute("backup stage start");
      maria.execute("backup stage block_commit");
      journal.openGate("cut");
      String committing = "select id from information_schema.processlist where info = 'COMMIT'";
      Eventually.until(() -> !maria.texts(committing).isEmpty());
      maria.execute("kill " + maria.number(committing));
      Eventually.until(() -> maria.texts(committing).isEmpty());
      maria.execute("backup stage end");

      // The second commits its row, and is killed while the lock keeps it from completing its item.
      String row = "select concat(status, client) from remote where script like 'cut%'";
      Eventually.holds(() -> assertThat(maria.texts(row)).containsExactly("DONE+"));
      assertThat(journal.effects("cut")).isEmpty();
      NODE.process().kill();
      lock.rollback();
      NODE.start(app);

      Eventually.until(
          () ->
              db.number(
                      "select count(*) from signalbox.item where queue in ('Jobs', 'signalbox.table.Remote')")
                  == 0);
      assertThat(journal.effects("cut")).containsExactly(1L);
      assertThat(journal.runs("cut")).hasSize(2);
      assertThat(maria.texts(row)).containsExactly("DONE+");
    }
  }

  private static Db maria() throws IOException, SQLException {
    MARIA.ensureRunning();
    Db maria = MARIA.connect();
    maria.execute(
        "create table if not exists remote (id serial, status varchar(9) default 'NONE', script text, client text, index (status, id))");
    return maria;
  }

  private void insert(String... scripts) {
    db.execute("insert into inbox (script) select unnest(?)", (Object) scripts);
  }

  /** Each client has its own accounts, and keeps its transactions open long enough to overlap. */
  private static void insertPayments(String url, int client, AtomicBoolean enough) {
    for (int n = 0; !enough.get(); n++) {
      try (Connection connection = DriverManager.getConnection(url);
          Statement statement = connection.createStatement()) {
        statement.execute(
            "insert into payment (account, amount) select 'c%d-' || n %% 2, n from generate_series(1, 10) n; select pg_sleep(0.0%d)"
                .formatted(client, 5 + n % 5));
      } catch (SQLException e) {
        // The embedded database restarts with its node.
        assertThat(e.getSQLState()).matches("(08|57P).*");
        LockSupport.parkNanos(50_000_000);
      }
    }
  }
}
