package org.signalbox.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Writes an application folder and reads it. In its texts, {@code @} stands for {@link Shop}. */
abstract class ReaderFixture {
  static final String OWN = "signalbox.properties";
  static final String SHARED = "wt.properties";
  static final String ORDERS =
      """
      wt.router.1 = orders
      orders.method = @.handle
      orders.event.1 = @.Placed
      """;

  @TempDir Path app;

  static String expand(String text) {
    return text.replace("@", Shop.class.getName());
  }

  Configuration read(String file, byte[] content) {
    try {
      Files.write(app.resolve(file), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ConfigurationReader.fromFolder(app, Shop.class.getClassLoader());
  }

  Configuration read(String file, String text) {
    return read(file, expand(text).getBytes(UTF_8));
  }

  List<Problem> problems(String file, String text) {
    return catchThrowableOfType(ConfigurationException.class, () -> read(file, text)).problems();
  }

  void assertOnlyProblem(String file, String text, String key, String message) {
    assertThat(problems(file, text))
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.key()).isEqualTo(key);
              assertThat(problem.message()).contains(message);
            });
  }
}
