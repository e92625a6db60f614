package com.example.orders;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.Startup;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** Creates the shop's tables, before any item runs. */
@ApplicationScoped
class Schema {
  @Resource(lookup = "jdbc/signalbox")
  private DataSource database;

  void create(@Observes Startup startup) throws IOException, SQLException {
    try (InputStream script = Schema.class.getResourceAsStream("schema.sql");
        Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(new String(script.readAllBytes(), UTF_8));
    }
  }
}
