package org.signalbox;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answers of a function's queues.
 *
 * @param answers one for each queue, in their declared order
 */
public record Reply(List<Answer> answers) {
  /**
   * Keeps a copy of the answers.
   *
   * @param answers one for each queue
   */
  public Reply {
    answers = List.copyOf(answers);
  }

  /** {@return one result for each queue: null if it returned nothing or is not done} */
  public List<@Nullable Object> results() {
    return answers.stream().<@Nullable Object>map(Answer::result).toList();
  }
}
