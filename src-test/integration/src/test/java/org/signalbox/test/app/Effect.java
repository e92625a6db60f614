package org.signalbox.test.app;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** Its id is assigned, so that nothing touches the database before the flush at commit. */
@Entity
@Table(name = "effect")
public class Effect {
  @Id long id;
  String tag;
  int n;

  protected Effect() {}

  Effect(String tag, int n) {
    this.id = System.nanoTime();
    this.tag = tag;
    this.n = n;
  }
}
