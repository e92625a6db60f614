package org.signalbox.engine.directory;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A file's name, split at its last dot. */
record FileName(String base, String extension) {
  static FileName of(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot <= 0
        ? new FileName(name, "")
        : new FileName(name.substring(0, dot), name.substring(dot + 1));
  }

  /** The path itself if nothing is there, else such as {@code report-17.csv} for the number 17. */
  static Path free(Path wanted, long number) {
    Path path = wanted;
    while (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      FileName name = of(path);
      path = path.resolveSibling(new FileName(name.base + "-" + number, name.extension).toString());
    }
    return path;
  }

  @Override
  public String toString() {
    return extension.isEmpty() ? base : base + "." + extension;
  }
}
