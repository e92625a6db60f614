package org.signalbox.benchmark.driver;

/** What the runner asks of a side's {@link Driver}: a POST of the name and its arguments. */
public enum Command {
  /** Starts a round. Arguments: the number of items, and the bytes in each. */
  BEGIN,
  /** Submits the round's items singly. Arguments: the task, and the number of threads. */
  SUBMIT,
  /** Submits them as parts; each thread completes one join after another. Argument: the threads. */
  JOIN,
  /** Calls the function with each, and checks its answers. Argument: the threads. */
  CALL,
  /** Submits them from one thread, evenly spaced. Arguments: the task, and how many a second. */
  PACE,
  /** Submits them in bulk. Argument: the task. */
  FILL,
  /** Sends them through Signalbox's Java API. Arguments: the components of a {@link Load}. */
  SEND,
  /** Answers how many items were tallied, in all rounds. */
  TALLY,
  /** Answers the bytes in the heap after a collection. */
  HEAP,
  /** Answers how many items have not started in this JVM. */
  UNSTARTED,
  /** Returns when every item's handler has started. */
  AWAIT,
  /** Answers how many items ran exactly once. */
  COUNT,
  /** Answers the nanoseconds from submission to start. Argument: the percentile. */
  LATENCY;

  /** Under the API's path, so that Signalbox's login guards it. */
  public static final String PATH = "/api/benchmark";
}
