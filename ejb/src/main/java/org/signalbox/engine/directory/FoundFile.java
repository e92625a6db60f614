package org.signalbox.engine.directory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;

/**
 * A file as it was seen.
 *
 * @param fingerprint differs once the file is changed, or replaced by another of the same name
 */
record FoundFile(Path path, long size, Instant modified, String fingerprint) {
  static FoundFile of(Path path, BasicFileAttributes file) {
    String fingerprint = file.size() + " " + file.lastModifiedTime() + " " + file.fileKey();
    return new FoundFile(path, file.size(), file.lastModifiedTime().toInstant(), fingerprint);
  }

  /** Whether the file at the path is still the one with that fingerprint. */
  static boolean isUnchanged(Path path, String fingerprint) throws IOException {
    try {
      return of(
              path,
              Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS))
          .fingerprint()
          .equals(fingerprint);
    } catch (NoSuchFileException gone) {
      return false;
    }
  }
}
