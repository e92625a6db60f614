package org.signalbox.engine.database;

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
 * Takes connections out of the pool for good. The server enlists a connection in the transactions
 * of the component that opened it, and this one never has any.
 */
@Singleton(name = "SignalboxReservations")
@TransactionManagement(TransactionManagementType.BEAN)
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
public class Reservations {
  @Resource(lookup = "jdbc/signalbox")
  private DataSource dataSource;

  public Connection reserve() throws SQLException {
    return dataSource.getConnection();
  }
}
