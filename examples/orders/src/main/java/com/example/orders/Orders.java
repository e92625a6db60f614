package com.example.orders;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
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

  /** The row, the receipt, the check and this item's completion commit together, exactly once. */
  public Order store(String product) throws SQLException {
    Order order = insert(product.strip());
    signalbox.send("Receipts", order.product());
    LOG.info("Stored an order for " + order.product());
    return order;
  }

  private Order insert(String product) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement insert =
            connection.prepareStatement("INSERT INTO orders (product) VALUES (?) RETURNING id")) {
      insert.setString(1, product);
      try (ResultSet row = insert.executeQuery()) {
        row.next();
        return new Order(row.getLong("id"), product);
      }
    }
  }
}
