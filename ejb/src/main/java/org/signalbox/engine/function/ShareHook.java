package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import org.signalbox.Answer.Status;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.CompletionHook;
import org.signalbox.engine.queue.RunningItem;

/** Passes the results of a function's items to their request or their caller. */
@ApplicationScoped
class ShareHook implements CompletionHook {
  @Inject private RequestSteps requests;
  @Inject private Calls calls;

  @Override
  public void completing(RunningItem item, Payload result) {
    if (Share.of(item) instanceof Share.OfRequest share) {
      requests.gather(item, share, result);
    }
  }

  @Override
  public void ended(RunningItem item, @Nullable Payload result, @Nullable String error) {
    if (Share.of(item) instanceof Share.OfCall share) {
      calls.answer(
          share,
          result != null
              ? new RawAnswer(item.queue(), Status.DONE, result, null)
              : RawAnswer.failed(item.queue(), error));
    }
  }
}
