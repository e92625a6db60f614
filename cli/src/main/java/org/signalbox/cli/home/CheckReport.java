package org.signalbox.cli.home;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What checking an application found: its resolved configuration, or else its problems. */
public record CheckReport(
    boolean valid, Map<String, String> configuration, List<Problem> problems) {

  /** Something wrong with a key or a file. */
  public record Problem(String key, String message) {}

  /** The engine's own validation. */
  public interface Check {
    CheckReport check(Path app);
  }

  public static CheckReport valid(Map<String, String> configuration) {
    return new CheckReport(true, configuration, List.of());
  }

  public static CheckReport invalid(List<Problem> problems) {
    return new CheckReport(false, Map.of(), problems);
  }

  /** The classes that process queue tables, which only the check has looked for. */
  public List<String> tableClasses() {
    return configuration.keySet().stream()
        .filter(key -> key.matches("table\\.[^.]+\\.class"))
        .map(configuration::get)
        .toList();
  }

  public void requireValid() {
    if (!valid) {
      var message = new StringBuilder("The application has ");
      message.append(problems.size() == 1 ? "a problem:" : problems.size() + " problems:");
      problems.forEach(
          problem -> message.append("%n  %s: %s".formatted(problem.key, problem.message)));
      throw new CommandException(message.toString());
    }
  }
}
