package org.signalbox.test.node;

import java.nio.file.Path;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.TestApp;

/** One node with its embedded database and broker, for the tests that do it no harm. */
final class SharedNode {
  static final String READER_PASSWORD = "only looking";
  static final String SENDER_PASSWORD = "only: sending";
  static final Path APP =
      TestApp.folder(
          TestApp.routers() + TestApp.flows() + TestApp.functions() + TestApp.operations());
  private static final Node NODE =
      new Node()
          .with("SIGNALBOX_READER_PASSWORD", READER_PASSWORD)
          .with("SIGNALBOX_SENDER_PASSWORD", SENDER_PASSWORD)
          .start(APP);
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
