package org.signalbox.cli.node;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Sends everything to a rotating file, and what needs a person to {@link ConsoleLog}. */
final class Logging {
  /** Payara's shutdown hook attaches a console handler of its own here, for fine detail. */
  private static final Logger MICRO = Logger.getLogger("PayaraMicro");

  private Logging() {}

  /** Returns the current log file. Payara reads the settings again, so they go in a file. */
  static Path start(Path logs, Path work) throws IOException {
    System.setProperty(LogFile.FOLDER_PROPERTY, logs.toString());
    Path file = work.resolve("logging.properties");
    try (InputStream in = Logging.class.getResourceAsStream("logging.properties")) {
      Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
    }
    System.setProperty("java.util.logging.config.file", file.toString());
    LogManager.getLogManager().readConfiguration();
    MICRO.setFilter(Logging::isNotFromShutdownHook);
    return logs.resolve("server.0.log");
  }

  private static boolean isNotFromShutdownHook(LogRecord record) {
    return MICRO.getHandlers().length == 0;
  }
}
