package org.signalbox.engine.queue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.database.MixedResources;

/** Turns whatever a handler threw into text that the database and the log can take. */
public final class ErrorText {
  private static final int SUMMARY_LENGTH = 2_000;
  private static final int TRACE_LENGTH = 16_000;
  private static final int CAUSES = 8;
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

  private ErrorText() {}

  /** One line: the failure, and each cause that adds something. */
  public static String summary(Throwable failure) {
    return clean(guarded(failure, () -> withCauses(failure)));
  }

  public static String stackTrace(Throwable failure) {
    String trace =
        guarded(
            failure,
            () -> {
              StringWriter text = new StringWriter();
              failure.printStackTrace(new PrintWriter(text));
              return text.toString();
            });
    return shortened(trace, TRACE_LENGTH).replace('\0', ' ');
  }

  /** Users' text as one short line, which cannot forge a log entry. */
  public static String clean(String text) {
    return CONTROL.matcher(shortened(text, SUMMARY_LENGTH)).replaceAll(" ");
  }

  private static String withCauses(Throwable failure) {
    if (failure instanceof PermanentFailure || failure instanceof PassingFailure) {
      return String.valueOf(failure.getMessage());
    }
    StringBuilder text = new StringBuilder(failure.toString());
    Throwable cause = failure;
    for (int i = 0; cause != null && i < CAUSES; i++, cause = cause.getCause()) {
      String line = MixedResources.explain(cause).orElseGet(cause::toString);
      if (text.indexOf(line) < 0) {
        text.append("; ").append(line);
      }
    }
    return text.toString();
  }

  /** An exception's own methods are users' code too, and may throw. */
  private static String guarded(Throwable failure, Supplier<String> text) {
    try {
      return text.get();
    } catch (RuntimeException | Error e) {
      return failure.getClass().getName();
    }
  }

  private static String shortened(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "...";
  }
}
