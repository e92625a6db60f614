package org.signalbox.test.app;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;

/** Creates the application's tables. */
@Singleton
@Startup
public class Tables {
  @PostConstruct
  void create() {
    Db.ofThisNode().execute(Journal.TABLES);
  }
}
