package org.signalbox.cli.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.signalbox.cli.home.Home;

/** The program that turns a node's list of classes into the archive, which appears whole or not. */
final class Archiver {
  private static final Duration ARCHIVES_KEPT = Duration.ofDays(30);
  private static final Duration LEFTOVERS_KEPT = Duration.ofHours(1);

  private Archiver() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path archive = Path.of(args[0]);
    Path list = Path.of(args[1]);
    List<String> classes = takeClasses(list);
    Path draft = Path.of(list + ".draft");
    try (FileChannel lock = FileChannel.open(archive.resolveSibling("lock"), CREATE, WRITE)) {
      if (lock.tryLock() != null && !Files.exists(archive)) {
        removeOldFiles(archive.resolveSibling(""));
        if (dump(Files.write(list, classes), draft)) {
          Files.move(draft, archive, ATOMIC_MOVE);
        }
      }
    } finally {
      Files.deleteIfExists(draft);
      Files.deleteIfExists(list);
    }
  }

  /** The node is still writing, so the last line may be half of one. */
  private static List<String> takeClasses(Path list) throws IOException {
    String text = new String(Files.readAllBytes(list), UTF_8);
    Files.delete(list);
    return text.substring(0, text.lastIndexOf('\n') + 1)
        .lines()
        .filter(line -> !line.contains(" source: ")) // another loader's, such as the application's
        .toList();
  }

  private static boolean dump(Path list, Path archive) throws IOException, InterruptedException {
    Home home = Home.locate();
    Process dump =
        ClassCache.java(
                "@" + home.nodeOptions(),
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + archive,
                "-cp",
                home.bootJar().toString())
            .redirectOutput(archive.resolveSibling("dump.log").toFile())
            .start();
    if (dump.waitFor() != 0) {
      return false;
    }
    try (FileChannel file = FileChannel.open(archive)) {
      file.force(true);
    }
    return true;
  }

  /** The archives of earlier versions, and the lists of starts that failed. */
  private static void removeOldFiles(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "classes-*.jsa*")) {
      for (Path file : files) {
        Duration kept = file.toString().endsWith(".jsa") ? ARCHIVES_KEPT : LEFTOVERS_KEPT;
        if (Instant.ofEpochMilli(file.toFile().lastModified()).plus(kept).isBefore(Instant.now())) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
