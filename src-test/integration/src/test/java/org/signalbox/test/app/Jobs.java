package org.signalbox.test.app;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.signalbox.CurrentItem;
import org.signalbox.Signalbox;

/**
 * A handler that does what its input says: a tag, a number, and steps, such as {@code "t 7 run
 * insert fail:2"}. See {@link Journal} for runs, effects and gates.
 */
@RequestScoped
public class Jobs {
  private static final long GATE_POLL_MILLIS = 20;

  @Inject Signalbox signalbox;
  @Inject Effects effects;
  @Inject EffectsEjb ejb;
  private final Journal journal = Journal.ofThisNode();

  public String run(String script) throws Exception {
    List<String> words = List.of(script.split(" ", -1));
    String tag = words.get(0);
    int n = Integer.parseInt(words.get(1));
    CurrentItem item = signalbox.currentItem().orElseThrow();
    long run = words.contains("run") ? journal.beginRun(tag, n, item.queue()) : 0;
    try {
      for (String step : words.subList(2, words.size())) {
        String[] parts = step.split(":", 2);
        perform(parts[0], parts.length > 1 ? parts[1] : "", tag, n, item);
      }
    } finally {
      if (run != 0) {
        journal.endRun(run);
      }
    }
    return tag + " done";
  }

  private void perform(String step, String value, String tag, int n, CurrentItem item)
      throws Exception {
    switch (step) {
      case "run" -> {}
      case "insert" -> effects.insert(tag, n);
      case "persist" -> effects.persist(value, tag, n);
      case "nested" -> ejb.insertNested(tag, n);
      case "apart" -> ejb.insertApart(tag, n);
      case "send" -> signalbox.send(value, tag + " " + n + " insert");
      case "sleep" -> Thread.sleep(Long.parseLong(value));
      case "fail" -> failIf(item.attempt() <= Integer.parseInt(value));
      case "failUntilGate" -> failIf(!journal.isGateOpen(tag));
      case "awaitGate" -> awaitGate(tag, item);
      case "ignoreInterrupts" -> ignoreInterrupts(tag);
      case "loseClaimOnce" -> loseClaim(item, journal.runs(tag).size() == 1);
      case "doom" -> ejb.doom();
      case "interrupt" -> Thread.currentThread().interrupt();
      case "overflow" -> throw new StackOverflowError("too\0deep");
      case "halt" -> Runtime.getRuntime().halt(3);
      default -> misuseConnection(step);
    }
  }

  private void misuseConnection(String step) throws SQLException {
    try (Connection connection = effects.connection();
        Statement statement = connection.createStatement()) {
      switch (step) {
        case "commit" -> connection.commit();
        case "rollback" -> connection.rollback();
        case "autoCommit" -> connection.setAutoCommit(true);
        case "sqlCommit" -> statement.execute("COMMIT");
        case "cutConnection" -> statement.execute("select pg_terminate_backend(pg_backend_pid())");
        default -> throw new IllegalArgumentException(step);
      }
    }
  }

  private void awaitGate(String tag, CurrentItem item) throws InterruptedException {
    while (!journal.isGateOpen(tag)) {
      failIf(item.isCancelled());
      Thread.sleep(GATE_POLL_MILLIS);
    }
  }

  private void ignoreInterrupts(String tag) {
    while (!journal.isGateOpen(tag)) {
      Thread.interrupted();
      LockSupport.parkNanos(GATE_POLL_MILLIS * 1_000_000);
    }
  }

  /** Does to the item what a rescue would. */
  private void loseClaim(CurrentItem item, boolean now) {
    if (now) {
      journal
          .db()
          .execute(
              "update signalbox.item set status = 'READY', claim = null, node = null where id = ?",
              item.id());
    }
  }

  private static void failIf(boolean fail) {
    if (fail) {
      throw new IllegalStateException("failing as asked");
    }
  }
}
