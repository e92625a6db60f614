package org.signalbox.test.faults;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Holds handlers back, and tells who came. It is a folder, so it works without the database. */
record Gate(Path folder) {
  private static final String OPEN = "open";

  /** The process id behind each visit so far. */
  List<Long> visitors() {
    return Stream.of(folder.toFile().listFiles())
        .map(File::getName)
        .filter(name -> !name.equals(OPEN))
        .map(name -> Long.valueOf(name.substring(0, name.indexOf('-'))))
        .toList();
  }

  void open() throws IOException {
    Files.writeString(folder.resolve(OPEN), "");
  }

  void pass(boolean heedInterrupts) throws IOException, InterruptedException {
    Files.createTempFile(folder, ProcessHandle.current().pid() + "-", "");
    while (!Files.exists(folder.resolve(OPEN))) {
      try {
        Thread.sleep(50);
      } catch (InterruptedException e) {
        if (heedInterrupts) {
          throw e;
        }
      }
    }
  }

  @Override
  public String toString() {
    return folder.toString();
  }
}
