package org.signalbox.engine.queue;

import java.util.List;
import org.signalbox.engine.payload.Payload;

/** A handler that does the work of a transaction's items together. */
public interface BatchHandler extends Handler {
  @Override
  List<Payload> handleAll(List<RunningItem> items) throws Throwable;

  @Override
  default Payload handle(RunningItem item) throws Throwable {
    return handleAll(List.of(item)).get(0);
  }
}
