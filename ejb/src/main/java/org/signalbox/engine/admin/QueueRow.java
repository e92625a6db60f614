package org.signalbox.engine.admin;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** What the whole cluster knows of a queue. */
@Entity
@Table(schema = "signalbox", name = "queue")
class QueueRow {
  @Id @Column String name;
  @Column boolean paused;
  @Column int disabledThreads;
}
