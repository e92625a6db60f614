package org.signalbox.cli.home;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ends the command with exit code 1. The message is all that the user sees. */
public final class CommandException extends RuntimeException {
  public CommandException(String message) {
    this(message, null);
  }

  public CommandException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Says what failed, then why, in the words of the root cause. */
  public static CommandException because(String failed, Throwable cause) {
    Throwable root = rootCause(cause);
    String reason = root.getMessage() == null ? root.toString() : root.getMessage();
    return new CommandException(failed + ": " + reason.strip(), cause);
  }

  public static Throwable rootCause(Throwable failure) {
    Set<Throwable> seen = new HashSet<>(); // causes can form a ring
    Throwable root = failure;
    while (root.getCause() != null && seen.add(root)) {
      root = root.getCause();
    }
    return root;
  }
}
