package org.signalbox.engine.table;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.config.ConnectionDefinition;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.SqlWork;

/** The connections to queue tables: Signalbox's own pool, or one for each other database. */
@ApplicationScoped
class Connections {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

  @Inject private Database database;
  @Inject private Application application;

  private final Map<ConnectionDefinition, HikariDataSource> pools = new ConcurrentHashMap<>();

  /** One to another database is in auto-commit mode, and in no JTA transaction. */
  Connection open(ConnectionDefinition definition) {
    try {
      return (definition.isSignalbox()
              ? database.dataSource()
              : pools.computeIfAbsent(definition, this::pool))
          .getConnection();
    } catch (SQLException e) {
      Throwable cause =
          e instanceof SQLTransientConnectionException && e.getCause() != null ? e.getCause() : e;
      // Without the cause itself, whose text may quote the URL.
      throw new PassingFailure(
          "Cannot connect to %s: %s"
              .formatted(
                  definition, String.valueOf(cause.getMessage()).replace(definition.url(), "it")),
          null);
    }
  }

  /** For Signalbox's own statements: if one fails, it is not a row's fault. */
  <T> T call(ConnectionDefinition definition, SqlWork<T> work) {
    try (Connection connection = open(definition)) {
      return work.run(connection);
    } catch (SQLException e) {
      throw unusable(e);
    }
  }

  static PassingFailure unusable(SQLException cause) {
    return new PassingFailure("The table cannot be used: " + cause.getMessage(), cause);
  }

  /** A row that is being processed on one of the others is rolled back, and runs again. */
  void keepOnly(Set<ConnectionDefinition> wanted) {
    for (ConnectionDefinition definition : List.copyOf(pools.keySet())) {
      if (!wanted.contains(definition)) {
        Optional.ofNullable(pools.remove(definition)).ifPresent(HikariDataSource::close);
      }
    }
  }

  @PreDestroy
  void close() {
    keepOnly(Set.of());
  }

  /** It opens only as many connections as there are tasks to use them. */
  private HikariDataSource pool(ConnectionDefinition definition) {
    HikariDataSource pool = new HikariDataSource();
    pool.setDriverClassName(driver(definition).getClass().getName());
    pool.setJdbcUrl(definition.url());
    pool.setUsername(definition.user());
    pool.setPassword(definition.password());
    pool.setMinimumIdle(0);
    pool.setMaximumPoolSize(QueueSettings.MOST_THREADS);
    pool.setInitializationFailTimeout(-1);
    pool.setConnectionTimeout(CONNECT_TIMEOUT.toMillis());
    // Or the status after a handler would be read from the snapshot taken before it.
    pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    return pool;
  }

  /** DriverManager looked for drivers before the application was there. */
  private Driver driver(ConnectionDefinition definition) {
    try {
      for (Driver driver : ServiceLoader.load(Driver.class, application.classes())) {
        if (driver.acceptsURL(definition.url())) {
          return driver;
        }
      }
    } catch (SQLException | ServiceConfigurationError e) {
      throw new PassingFailure("A JDBC driver in lib cannot be loaded: " + e, e);
    }
    throw new PassingFailure(
        "No JDBC driver takes %s. Put its jar in lib.".formatted(definition), null);
  }
}
