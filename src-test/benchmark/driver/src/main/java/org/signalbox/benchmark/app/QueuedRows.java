package org.signalbox.benchmark.app;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.signalbox.QueueTask;
import org.signalbox.Signalbox;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Rows;

/** Like the inserting handler, it makes one write for each item: that of the status. */
@QueueTask(name = Rows.QUEUE_TABLE)
public class QueuedRows {
  private static final String FINISH =
      "update " + Rows.QUEUE_TABLE + " set status = 'DONE' where id = ? returning payload";

  public void onMessage(String messageId) throws SQLException {
    try (PreparedStatement update = Signalbox.get().processConnection().prepareStatement(FINISH)) {
      update.setLong(1, Long.parseLong(messageId));
      try (ResultSet row = update.executeQuery()) {
        row.next();
        Driver.started(row.getString(1));
      }
    }
  }
}
