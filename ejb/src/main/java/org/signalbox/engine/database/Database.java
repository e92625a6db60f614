package org.signalbox.engine.database;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.reflect.UndeclaredThrowableException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;

/** Hands out connections to the Signalbox database, which it migrates first. */
@ApplicationScoped
public class Database {
  @Inject private Reservations reservations;
  @Inject private Transactions transactions;
  @Inject private Outages outages;

  @Resource(lookup = "jdbc/signalbox")
  private DataSource dataSource;

  private boolean holdsAnyText;

  @PostConstruct
  void migrate() {
    transactions.inNone(() -> Migrations.apply(dataSource));
    Sql encoding = new Sql("select current_setting('server_encoding') in ('UTF8', 'SQL_ASCII')");
    holdsAnyText = transactions.inNone(() -> one(encoding, row -> row.getBoolean(1)));
  }

  /** False if the database's encoding, such as LATIN1, makes it refuse some characters. */
  public boolean holdsAnyText() {
    return holdsAnyText;
  }

  public <T> List<T> list(Sql select, Sql.Row<T> reader) {
    return call(connection -> select.list(connection, reader));
  }

  /** For a statement that always returns one row. */
  public <T> T one(Sql select, Sql.Row<T> reader) {
    return list(select, reader).get(0);
  }

  /** Runs work in the thread's transaction. Without one, each statement commits by itself. */
  public <T> T call(SqlWork<T> work) {
    try (Connection connection = dataSource.getConnection()) {
      return work.run(connection);
    } catch (SQLException | UndeclaredThrowableException e) {
      throw new DatabaseException(e);
    }
  }

  /** Runs several statements in one commit, on a connection that is in no transaction. */
  public static <T> T inOneCommit(Connection connection, SqlWork<T> work) throws SQLException {
    connection.setAutoCommit(false);
    try {
      T result = work.run(connection);
      connection.commit();
      return result;
    } finally {
      connection.rollback();
      connection.setAutoCommit(true);
    }
  }

  /** A statement that takes longer than {@code timeout} on it counts as a lost connection. */
  public ReservedConnection reserve(Duration timeout) {
    return new ReservedConnection(reservations, timeout, outages);
  }

  public DataSource dataSource() {
    return dataSource;
  }
}
