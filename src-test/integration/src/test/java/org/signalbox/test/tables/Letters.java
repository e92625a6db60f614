package org.signalbox.test.tables;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.Table;
import org.signalbox.QueueTask;

/** Sets the status through JPA, which writes it only at the commit. */
@QueueTask(name = "letter")
public class Letters {
  /** A row of the table. */
  @Entity(name = "Letter")
  @Table(name = "letter")
  public static class Letter {
    @Id long id;
    String status;
    int readings;
  }

  @PersistenceContext(unitName = "hibernate")
  EntityManager entities;

  public void onMessage(String messageId) {
    entities.find(Letter.class, Long.valueOf(messageId)).readings++;
  }
}
