package org.signalbox.cli;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.client.ApiPath;
import org.signalbox.cli.home.CommandException;
import picocli.CommandLine.Option;

/** The options that say which items are meant. */
final class FilterOptions {
  @Option(names = "--queue", paramLabel = "NAME", description = "On this queue.")
  @Nullable String queue;

  @Option(names = "--status", description = "TODO, READY, RUNNING, DONE, FAILED or CANCELLED.")
  @Nullable String status;

  @Option(names = "--from", paramLabel = "TIME", description = "Created at or after this time.")
  @Nullable String from;

  @Option(names = "--until", paramLabel = "TIME", description = "Created before this time.")
  @Nullable String until;

  @Option(names = "--key", paramLabel = "TEXT", description = "With this idempotency key.")
  @Nullable String key;

  @Option(names = "--group", paramLabel = "TEXT", description = "In this group.")
  @Nullable String group;

  @Option(names = "--error", paramLabel = "TEXT", description = "With this text in the error.")
  @Nullable String error;

  @Option(
      names = "--cause",
      paramLabel = "TEXT",
      description = "With a cause from 'show attention'.")
  @Nullable String cause;

  /** A blank value, as from a shell's unset variable, would match everything. */
  ApiPath addTo(ApiPath path) {
    if (Stream.of(queue, status, from, until, key, group, error, cause)
        .anyMatch(value -> value != null && value.isBlank())) {
      throw new CommandException("A filter cannot be blank.");
    }
    return path.with("queue", queue)
        .with("status", status)
        .with("from", from)
        .with("until", until)
        .with("key", key)
        .with("group", group)
        .with("error", error)
        .with("cause", cause);
  }
}
