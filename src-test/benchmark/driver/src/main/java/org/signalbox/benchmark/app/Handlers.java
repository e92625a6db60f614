package org.signalbox.benchmark.app;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import javax.sql.DataSource;
import org.signalbox.JoinPart;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Rows;

/** The handlers of the benchmark's queues. */
@ApplicationScoped
public class Handlers {
  @Resource(lookup = "jdbc/signalbox")
  private DataSource database;

  public void nothing(String payload) {
    Driver.started(payload);
  }

  public String echo(String payload) {
    return payload;
  }

  public void joined(List<JoinPart> parts) {
    parts.forEach(part -> Driver.started(part.text()));
  }

  public void insert(String payload) {
    Driver.started(payload);
    Rows.insert(database, payload);
  }
}
