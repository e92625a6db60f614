package com.example.orders;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The other queue of the function {@code Check}. It has everything that is not sold out. */
@ApplicationScoped
public class Stock {
  /** What was taken from the shelf for an order. */
  public record Pick(long order, int quantity) implements Serializable {}

  @Resource(lookup = "jdbc/signalbox")
  private DataSource database;

  public Pick pick(Order order) throws SQLException {
    if (findsRow("SELECT product FROM sold_out WHERE product = ?", order.product())) {
      throw new IllegalStateException(
          "Sold out. Send \"%s\" to the queue Restock, then retry.".formatted(order.product()));
    }
    return new Pick(order.number(), 1);
  }

  public String restock(String product) throws SQLException {
    return findsRow("DELETE FROM sold_out WHERE product = ? RETURNING product", product)
        ? "Back in stock: " + product
        : "Was not sold out: " + product;
  }

  private boolean findsRow(String sql, String product) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setString(1, product);
      try (ResultSet rows = statement.executeQuery()) {
        return rows.next();
      }
    }
  }
}
