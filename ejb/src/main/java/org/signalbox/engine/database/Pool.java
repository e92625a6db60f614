package org.signalbox.engine.database;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/**
 * The pool behind {@code jdbc/signalbox}, migrated before its first use. It is an EJB that never
 * begins a transaction, so neither the migrations nor a reserved connection can end up in one.
 */
@Singleton(name = "SignalboxPool")
@TransactionManagement(TransactionManagementType.BEAN)
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
public class Pool {
  @Resource(lookup = "jdbc/signalbox")
  private DataSource dataSource;

  @PostConstruct
  void migrate() {
    Migrations.apply(dataSource);
  }

  public DataSource dataSource() {
    return dataSource;
  }

  /** A connection for the caller to keep. */
  public Connection reserve() throws SQLException {
    return dataSource.getConnection();
  }
}
