package org.signalbox.cli.node;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import java.util.regex.Pattern;
import org.signalbox.cli.home.CommandException;

/**
 * Shows the application's own log and everyone's warnings, one line each.
 *
 * <p>Others' warnings are held until the node is ready, so that a failed start ends in one message.
 * They are static because the server replaces the handlers as it boots.
 */
public final class ConsoleLog extends Handler {
  private static final Pattern PLATFORM =
      Pattern.compile(
          "PayaraMicro|(javax?|jakarta|jdk|sun|com\\.sun|com\\.hazelcast|com\\.zaxxer|fish\\.payara|io\\.netty"
              + "|io\\.opentelemetry|org\\.(apache\\.(activemq|catalina|jasper)|eclipse|flywaydb"
              + "|glassfish|hibernate|jboss|jvnet|postgresql|signalbox\\.(cli|engine|server|web|rar)))\\..*");

  /** Warnings that nobody can act on, or that the engine gives in its own words. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          String.join(
              "|",
              "AMQ22216[56]", // no dead-letter or expiry address, which is by design
              "Class Not loaded yet",
              "Failed to find a usable hardware address", // Netty, without a network
              // One outage, thousands of times.
              "poolmgr.(get_connection_failure|create_resource_error)|jdbc.exc_get_conn",
              "Context path from ServletContext",
              "HHH90000029", // the enhancer settings are deprecated, but Payara needs them
              "The SSL certificate with alias (?!s1as )", // an expired authority in the JDK's list
              "The feature use of persistent EJB Timer Service",
              "Unprocessed event : .*microprofile"));

  private static final Pattern STACK_FRAMES = Pattern.compile("(?s)\\R\\tat .*");

  private static final List<LogRecord> HELD = new ArrayList<>();
  private static boolean holding = true;

  /** Shows the warnings held so far, and later ones at once. */
  static synchronized void release() {
    holding = false;
    HELD.forEach(ConsoleLog::print);
    HELD.clear();
  }

  /** The first error of a failed start is its cause; later ones are its echoes. */
  static synchronized Optional<Throwable> firstHeldError() {
    return HELD.stream()
        .filter(record -> record.getLevel().equals(Level.SEVERE))
        .map(LogRecord::getThrown)
        .filter(Objects::nonNull)
        .findFirst();
  }

  @Override
  public void publish(LogRecord record) {
    String logger = record.getLoggerName();
    if (logger != null && !PLATFORM.matcher(logger).matches()) {
      print(record);
    } else if (record.getLevel().intValue() >= Level.WARNING.intValue()
        && !HARMLESS.matcher(message(record)).lookingAt()) {
      warn(record);
    }
  }

  private static synchronized void warn(LogRecord record) {
    if (holding) {
      HELD.add(record);
    } else {
      print(record);
    }
  }

  private static void print(LogRecord record) {
    System.out.println(line(record));
  }

  static String line(LogRecord record) {
    String message = STACK_FRAMES.matcher(message(record)).replaceFirst("");
    if (record.getThrown() != null) {
      message += (message.isEmpty() ? "" : ": ") + CommandException.rootCause(record.getThrown());
    }
    return "%tT %s %s"
        .formatted(
            LocalTime.ofInstant(record.getInstant(), ZoneId.systemDefault()),
            record.getLevel(),
            message.strip().replaceAll("\\s*\\p{Cc}[\\s\\p{Cc}]*", " "));
  }

  private static String message(LogRecord record) {
    return Objects.toString(new SimpleFormatter().formatMessage(record), "");
  }

  @Override
  public void flush() {
    System.out.flush();
  }

  @Override
  public void close() {
    flush();
  }
}
