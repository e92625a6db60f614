package org.signalbox.benchmark.app;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import javax.sql.DataSource;
import org.signalbox.JoinPart;
import org.signalbox.Signalbox;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Payloads;
import org.signalbox.benchmark.driver.Rows;

/** The handlers of the benchmark's queues. */
@ApplicationScoped
public class Handlers {
  private static final int ONE_IN = 100;
  private static final long SLOW_MILLIS = 100;

  @Inject private Signalbox signalbox;

  @Resource(lookup = "jdbc/signalbox")
  private DataSource database;

  public void nothing(String payload) {
    Driver.started(payload);
  }

  public String echo(String payload) {
    return payload;
  }

  public void tallied() {
    Driver.tally();
  }

  public void waiting() throws InterruptedException {
    Thread.sleep(SLOW_MILLIS);
    Driver.tally();
  }

  public void sometimesSlow(String payload) throws InterruptedException {
    Driver.started(payload);
    if (Payloads.numberOf(payload) % ONE_IN == 0) {
      Thread.sleep(SLOW_MILLIS);
    }
  }

  public void sometimesFailing(String payload) {
    if (Payloads.numberOf(payload) % ONE_IN == 0
        && signalbox.currentItem().orElseThrow().attempt() == 1) {
      throw new IllegalStateException("A first attempt fails");
    }
    Driver.started(payload);
  }

  public String countedEcho(String payload) {
    Driver.started(payload);
    return payload;
  }

  /** An output agent. A request counts as run once every queue has answered alike. */
  public void gathered(List<String> results) {
    if (results.equals(Collections.nCopies(Driver.QUEUES_PER_CALL, results.get(0)))) {
      Driver.started(results.get(0));
    }
  }

  public void joined(List<JoinPart> parts) {
    parts.forEach(part -> Driver.started(part.text()));
  }

  public void insert(String payload) {
    Driver.started(payload);
    Rows.insert(database, payload);
  }
}
