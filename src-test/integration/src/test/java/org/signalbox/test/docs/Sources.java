package org.signalbox.test.docs;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.signalbox.test.rig.Places;

/** The checkout's files, without what builds and nodes have left there. */
final class Sources {
  private static final List<Path> ALL = under(Places.CHECKOUT.toFile()).sorted().toList();

  /** What other tests build and run: the examples, the starter project, and the product's files. */
  private static final List<String> TESTED =
      ALL.stream()
          .filter(file -> !file.toString().matches(".*\\.(md|png|gz|xz|zip|jar)"))
          .filter(
              file ->
                  Places.CHECKOUT
                      .relativize(file)
                      .toString()
                      .matches(
                          "(examples|cli/src/(?!test|main/java)|ear|jms-config/src/main/broker).*"))
          .map(file -> squeeze(read(file)))
          .toList();

  private Sources() {}

  static Stream<Path> markdown() {
    return ALL.stream().filter(file -> file.toString().endsWith(".md"));
  }

  /** Whether a tested file holds this text, apart from spacing and what {@code ...} leaves out. */
  static boolean hasExcerpt(String text) {
    Pattern excerpt =
        Pattern.compile(
            Arrays.stream(text.split("(?m)^\\s*\\.\\.\\.$"))
                .map(piece -> Pattern.quote(squeeze(piece)))
                .collect(Collectors.joining(".*")));
    return TESTED.stream().anyMatch(source -> excerpt.matcher(source).find());
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(file.toString(), e);
    }
  }

  private static String squeeze(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }

  private static Stream<Path> under(File folder) {
    return Arrays.stream(folder.listFiles())
        .filter(file -> !file.getName().matches("\\..*|target|in|out"))
        .flatMap(file -> file.isDirectory() ? under(file) : Stream.of(file.toPath()));
  }
}
