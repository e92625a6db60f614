package org.signalbox.cli.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.logging.FileHandler;
import java.util.logging.SimpleFormatter;

/**
 * The rotating log. Its folder is no logging property, because Payara rewrites those in another
 * encoding than the one that they are read in. It is public for the {@code LogManager}.
 */
public final class LogFile extends FileHandler {
  static final String FOLDER_PROPERTY = "signalbox.logs";

  private static final int FILE_BYTES = 10_000_000;
  private static final int FILES = 5;

  public LogFile() throws IOException {
    super(
        System.getProperty(FOLDER_PROPERTY).replace("%", "%%") + "/server.%g.log",
        FILE_BYTES,
        FILES,
        true);
    setEncoding(UTF_8.name());
    setFormatter(new SimpleFormatter());
  }
}
