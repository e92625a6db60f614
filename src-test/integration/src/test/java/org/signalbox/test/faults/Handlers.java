package org.signalbox.test.faults;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import javax.sql.DataSource;
import org.signalbox.CurrentItem;
import org.signalbox.JoinPart;
import org.signalbox.RoutingEvent;
import org.signalbox.Signalbox;

/**
 * The application under test. Each handler writes one {@link Effect} in its item's transaction. It
 * has no persistence unit, which would add seconds to every start of a node.
 */
@ApplicationScoped
public class Handlers {
  static final String TABLES =
      """
      create table effect (
        id bigserial, tag text, n integer, queue text, detail text,
        started timestamptz, ended timestamptz default clock_timestamp());
      create table inbox (
        id bigserial primary key, status text default 'NONE', key text unique, client text, script text);
      create index on inbox (status, id);
      """;

  /** Its target is a script. */
  public static class Work extends RoutingEvent {
    public Work(String script) {
      super("WORK", script);
    }
  }

  @Inject Signalbox signalbox;

  @Resource(lookup = "jdbc/signalbox")
  DataSource database;

  /** A script is a tag, a number and perhaps one step, such as {@code "t 7 sleep:50"}. */
  public String run(String script) throws Exception {
    Instant started = Instant.now();
    String[] words = script.split(" ", 3);
    if (words.length == 3) {
      perform(words[2].split(":", 2));
    }
    write(words[0], words[1], "", started);
    return item().queue() + "=" + words[1];
  }

  public void onMessage(String row) throws Exception {
    try (PreparedStatement select =
        signalbox.processConnection().prepareStatement("select script from inbox where id = ?")) {
      select.setLong(1, Long.parseLong(row));
      ResultSet found = select.executeQuery();
      found.next();
      run(found.getString(1));
    }
  }

  public void agent(Object[] results) throws SQLException {
    String n = results[0].toString().split("=", 2)[1];
    write("REQUEST", n, Arrays.toString(results), Instant.now());
  }

  public void fired(List<JoinPart> parts) throws SQLException {
    List<String> seen = parts.stream().map(part -> part.component() + "=" + part.text()).toList();
    write("JOIN", attribute("Instance"), seen.toString(), Instant.now());
  }

  public void runFirstPart(List<JoinPart> parts) throws Exception {
    run(parts.get(0).text());
  }

  public void tick() throws SQLException {
    write("tick", "0", attribute("ScheduledTime"), Instant.now());
  }

  private void perform(String[] step) throws Exception {
    switch (step[0]) {
      case "sleep" -> Thread.sleep(Long.parseLong(step[1]));
      case "wait" -> new Gate(Path.of(step[1])).pass(true);
      case "waitDeafly" -> new Gate(Path.of(step[1])).pass(false);
      case "waitWithConnection" -> {
        try (Connection connection = database.getConnection()) {
          connection.createStatement().execute("select 1");
          new Gate(Path.of(step[1])).pass(true);
        }
      }
      case "failOnce" -> {
        if (item().attempt() == 1) {
          throw new IllegalStateException("failing as asked");
        }
      }
      default -> throw new IllegalArgumentException(step[0]);
    }
  }

  private void write(String tag, String n, String detail, Instant started) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement insert =
            connection.prepareStatement(
                "insert into effect (tag, n, queue, detail, started) values (?, ?, ?, ?, ?)")) {
      insert.setString(1, tag);
      insert.setInt(2, Integer.parseInt(n));
      insert.setString(3, item().queue());
      insert.setString(4, detail);
      insert.setObject(5, started.atOffset(ZoneOffset.UTC));
      insert.executeUpdate();
    }
  }

  private String attribute(String name) {
    return String.valueOf(item().attributes().get(name));
  }

  private CurrentItem item() {
    return signalbox.currentItem().orElseThrow();
  }
}
