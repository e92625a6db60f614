package org.signalbox.engine.function;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.Answer;
import org.signalbox.Reply;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.RunningItem;

/** An {@link Answer} whose result is still in its stored form. */
public record RawAnswer(
    String queue, Answer.Status status, Payload result, @Nullable String error) {
  static RawAnswer without(String queue, Answer.Status status, @Nullable String error) {
    return new RawAnswer(queue, status, Payload.NONE, error);
  }

  static RawAnswer failed(String queue, @Nullable String error) {
    return without(
        queue,
        RunningItem.PAST_DEADLINE.equals(error) ? Answer.Status.TIMED_OUT : Answer.Status.FAILED,
        error);
  }

  public static Reply reply(List<RawAnswer> answers, ClassLoader classes) {
    return new Reply(
        answers.stream()
            .map(
                raw ->
                    new Answer(
                        raw.queue, raw.status, raw.result.as(Object.class, classes), raw.error))
            .toList());
  }

  boolean isOver() {
    return status != Answer.Status.WAITING && status != Answer.Status.RUNNING;
  }
}
