package com.example.orders;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.Startup;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.signalbox.Signalbox;

/** A handler that is a CDI bean. */
@ApplicationScoped
public class Orders {
  private static final Logger LOG = Logger.getLogger(Orders.class.getName());

  @Resource(lookup = "jdbc/signalbox")
  private DataSource database;

  @Inject private Signalbox signalbox;

  void createTable(@Observes Startup startup) throws SQLException {
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE TABLE IF NOT EXISTS orders (id bigserial PRIMARY KEY, product text NOT NULL)");
    }
  }

  /** The row, the receipt and this item's completion commit together, exactly once. */
  public void store(String product) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement insert =
            connection.prepareStatement("INSERT INTO orders (product) VALUES (?)")) {
      insert.setString(1, product);
      insert.executeUpdate();
    }
    signalbox.send("Receipts", product);
    LOG.info("Stored an order for " + product);
  }
}
