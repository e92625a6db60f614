package org.signalbox.engine.join;

import org.signalbox.engine.queue.RunningItem;

/** Something that a join has decided to send, because of the item {@code cause}. */
record Sending(Reason reason, Ledger.Snapshot parts, RunningItem cause) {
  enum Reason {
    FIRED,
    TIMED_OUT,
    /** Only the late part, which is the cause, is sent. */
    LATE
  }
}
