package org.signalbox.test.tables;

import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.Locale;
import org.signalbox.QueueTask;
import org.signalbox.Signalbox;
import org.signalbox.test.app.Jobs;

/** Runs each row's script, as {@link Jobs} does. Only the word {@code keep} leaves a row NONE. */
@QueueTask(name = "inbox")
public final class Inbox {
  public static final String COLUMNS =
      "(id bigserial primary key, status text default 'NONE', script text, client text)";

  @Inject Signalbox signalbox;
  @Inject Jobs jobs;

  void onMessage(String messageId) throws Exception {
    try (Connection connection = signalbox.processConnection();
        Statement statement = connection.createStatement()) {
      String table =
          signalbox
              .currentItem()
              .orElseThrow()
              .queue()
              .replace("signalbox.table.", "")
              .toLowerCase(Locale.ROOT);
      String where = " where id = " + Long.parseLong(messageId);
      ResultSet row = statement.executeQuery("select script from " + table + where);
      row.next();
      String script = row.getString(1);
      if (!script.endsWith(" keep")) {
        statement.execute(
            "update " + table + " set status = 'DONE', client = concat(client, '+')" + where);
      }
      jobs.run(script.replace(" keep", ""));
    }
  }
}
