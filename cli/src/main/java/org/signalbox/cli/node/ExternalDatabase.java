package org.signalbox.cli.node;

import static org.signalbox.cli.home.Variable.SIGNALBOX_DB_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_DB_URL;
import static org.signalbox.cli.home.Variable.SIGNALBOX_DB_USER;

import java.sql.SQLException;
import java.util.Properties;
import org.postgresql.Driver;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.Login;

/** The PostgreSQL that the environment names. */
final class ExternalDatabase implements Backend {
  /** Logs in once, because a pool would report a failure from deep inside a deployment. */
  @Override
  public void start() {
    String url = JdbcUrl.of(login());
    Properties properties = new Properties();
    properties.setProperty("loginTimeout", "10");
    Driver driver = new Driver();
    try {
      if (!driver.acceptsURL(url)) {
        throw new CommandException(
            SIGNALBOX_DB_URL + " must have the form jdbc:postgresql://HOST:PORT/DATABASE.");
      }
      driver.connect(url, properties).close();
    } catch (SQLException e) {
      String reason =
          e.getCause() == null ? e.getMessage() : e.getMessage() + " (" + e.getCause() + ")";
      throw new CommandException(
          "Cannot connect to the database at " + SIGNALBOX_DB_URL + ": " + reason, e);
    }
  }

  @Override
  public Login login() {
    return new Login(
        SIGNALBOX_DB_URL.value().orElseThrow(),
        SIGNALBOX_DB_USER.value().orElse(""),
        SIGNALBOX_DB_PASSWORD.value().orElse(""));
  }

  @Override
  public String place() {
    return "external, at " + SIGNALBOX_DB_URL;
  }

  @Override
  public void close() {}
}
