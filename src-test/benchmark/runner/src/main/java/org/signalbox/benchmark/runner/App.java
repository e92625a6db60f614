package org.signalbox.benchmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import org.signalbox.benchmark.driver.Driver;

/** The application that Signalbox's nodes run. */
record App(Lab lab) {
  private static final String HANDLERS = "org.signalbox.benchmark.app.Handlers.";

  /** Lays it out, with the configuration of W1 to W7. */
  Path install() throws IOException, URISyntaxException {
    Path driver = Path.of(Driver.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Files.copy(driver, lab.folder("app/lib").resolve(driver.getFileName()));
    extend("");
    return folder();
  }

  Path folder() throws IOException {
    return lab.folder("app");
  }

  /**
   * Replaces what was added before. In the text, {@code ~} stands for the class of the handlers.
   */
  void extend(String more) throws IOException {
    try (InputStream base =
        Objects.requireNonNull(App.class.getResourceAsStream("signalbox.properties"))) {
      Files.writeString(
          folder().resolve("signalbox.properties"),
          (new String(base.readAllBytes(), UTF_8) + more).replace("~", HANDLERS));
    }
  }

  /** The text once for each number from 0, which replaces {@code #}. */
  static String numbered(int count, String text) {
    return IntStream.range(0, count)
        .mapToObj(n -> text.replace("#", String.valueOf(n)))
        .collect(joining());
  }
}
