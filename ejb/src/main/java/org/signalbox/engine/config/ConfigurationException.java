package org.signalbox.engine.config;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** A configuration cannot be used. The message lists every problem, one to a line. */
public final class ConfigurationException extends RuntimeException {
  private final List<Problem> problems;

  ConfigurationException(Collection<Problem> problems) {
    super(
        problems.stream()
            .map(Problem::toString)
            .collect(Collectors.joining("\n  ", "The configuration is not valid:\n  ", "")));
    this.problems = List.copyOf(problems);
  }

  public ConfigurationException(String file, String message) {
    this(List.of(new Problem(file, message)));
  }

  public List<Problem> problems() {
    return problems;
  }
}
