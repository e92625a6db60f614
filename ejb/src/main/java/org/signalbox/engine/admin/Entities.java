package org.signalbox.engine.admin;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.Function;
import org.hibernate.JDBCException;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.boot.model.naming.CamelCaseToUnderscoresNamingStrategy;
import org.hibernate.cfg.Configuration;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.DatabaseException;

/**
 * The JPA mapping of the status rows. It is built in code because a second persistence unit in the
 * archive would make a user's plain {@code @PersistenceContext} ambiguous.
 */
@ApplicationScoped
class Entities {
  @Inject private Database database;
  private SessionFactory sessions;

  @PostConstruct
  void open() {
    Configuration configuration =
        new Configuration()
            .addAnnotatedClass(ItemRow.class)
            .addAnnotatedClass(HistoryRow.class)
            .addAnnotatedClass(QueueRow.class)
            .setProperty(
                "hibernate.physical_naming_strategy",
                CamelCaseToUnderscoresNamingStrategy.class.getName())
            .setProperty("hibernate.boot.allow_jdbc_metadata_access", "false")
            .setProperty("jakarta.persistence.database-product-name", "PostgreSQL")
            .setProperty("jakarta.persistence.database-major-version", "15")
            .setProperty("jakarta.persistence.validation.mode", "NONE");
    configuration
        .getProperties()
        .put("jakarta.persistence.nonJtaDataSource", database.dataSource());
    sessions = configuration.buildSessionFactory();
  }

  @PreDestroy
  void close() {
    sessions.close();
  }

  /** Runs work in a local transaction. The caller must not be in a JTA one. */
  <T> T inTransaction(Function<Session, T> work) {
    try {
      return sessions.fromTransaction(work);
    } catch (JDBCException e) {
      throw new DatabaseException(e.getSQLException());
    }
  }
}
