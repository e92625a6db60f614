package org.signalbox.engine.database;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** The numbered changes to the schema, and the functions that hold the hot statements. */
public final class Migrations {
  private Migrations() {}

  /** Returns how many were applied. Flyway takes a lock, so nodes may start together. */
  public static int apply(DataSource dataSource) {
    return Flyway.configure(Migrations.class.getClassLoader())
        .dataSource(dataSource)
        .schemas("signalbox")
        .table("migration")
        .locations("classpath:org/signalbox/migrations")
        .failOnMissingLocations(true)
        .load()
        .migrate()
        .migrationsExecuted;
  }
}
