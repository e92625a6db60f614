package org.signalbox.test.app;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The ways in which a user's code writes to the Signalbox database. */
@ApplicationScoped
public class Effects {
  @Resource(lookup = "jdbc/signalbox")
  DataSource database;

  @PersistenceContext(unitName = "hibernate")
  EntityManager hibernate;

  @PersistenceContext(unitName = "eclipselink")
  EntityManager eclipseLink;

  public Connection connection() throws SQLException {
    return database.getConnection();
  }

  public void insert(String tag, int n) throws SQLException {
    try (Connection connection = connection();
        PreparedStatement insert =
            connection.prepareStatement("insert into effect (tag, n) values (?, ?)")) {
      insert.setString(1, tag);
      insert.setInt(2, n);
      insert.executeUpdate();
    }
  }

  @Transactional
  public void insertJoining(String tag, int n) throws SQLException {
    insert(tag, n);
  }

  public void persist(String provider, String tag, int n) {
    (provider.equals("hibernate") ? hibernate : eclipseLink).persist(new Effect(tag, n));
  }
}
