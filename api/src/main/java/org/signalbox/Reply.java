package org.signalbox;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answers of a function's queues, in their declared order. */
public record Reply(List<Answer> answers) {
  public Reply {
    answers = List.copyOf(answers);
  }

  /** One for each queue: null if it returned nothing or is not done. */
  public List<@Nullable Object> results() {
    return answers.stream().<@Nullable Object>map(Answer::result).toList();
  }
}
