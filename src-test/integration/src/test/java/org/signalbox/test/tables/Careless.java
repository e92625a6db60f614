package org.signalbox.test.tables;

import org.signalbox.QueueTask;

/** Its method has the wrong parameter. */
@QueueTask(name = "inbox")
public class Careless {
  public void onMessage(long messageId) {}
}
