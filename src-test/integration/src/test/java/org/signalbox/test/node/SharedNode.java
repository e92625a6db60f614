package org.signalbox.test.node;

import java.nio.file.Path;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.TestApp;

/** One node with its embedded database and broker, for the tests that do it no harm. */
final class SharedNode {
  static final Path APP = TestApp.folder(TestApp.routers() + TestApp.flows() + TestApp.functions());
  private static final Node NODE = new Node().start(APP);
  private static final Journal JOURNAL = new Journal(NODE.connectDb());

  /** What the node had printed when it was ready, before any test gave it cause for more. */
  static final String FIRST_OUTPUT = NODE.process().output();

  private SharedNode() {}

  static Node get() {
    return NODE;
  }

  static Journal journal() {
    return JOURNAL;
  }
}
