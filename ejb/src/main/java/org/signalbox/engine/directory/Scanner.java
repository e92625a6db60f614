package org.signalbox.engine.directory;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.signalbox.engine.config.DirectoryDefinition.Listening;

/** Finds the files in a folder that are wanted and fully written. */
final class Scanner {
  private static final Set<String> UNFINISHED =
      Set.of("tmp", "part", "partial", "filepart", "crdownload");

  /** Files written this close together wait for each other, but not for long. */
  private static final Duration TOGETHER = Duration.ofMillis(500);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

  private final Path folder;
  private final Listening listening;
  private final List<Pattern> names;
  private Map<FoundFile, Instant> firstSeen = Map.of();

  Scanner(Path folder, Listening listening) {
    this.folder = folder;
    this.listening = listening;
    this.names = listening.names().stream().map(Scanner::wildcards).toList();
  }

  /** Oldest first. {@code now} must not be ahead of the clock that dates the files. */
  List<FoundFile> readyFiles(Instant now) throws IOException {
    List<FoundFile> found = list();
    Map<FoundFile, Instant> known = firstSeen;
    firstSeen =
        found.stream()
            .filter(file -> file.modified().isAfter(now) || known.containsKey(file))
            .collect(Collectors.toMap(file -> file, file -> known.getOrDefault(file, now)));
    Instant cutoff = now.minus(listening.minAge());
    Map<Boolean, List<FoundFile>> byReadiness =
        found.stream()
            .collect(Collectors.partitioningBy(file -> !restsSince(file).isAfter(cutoff)));
    List<FoundFile> ready = byReadiness.getOrDefault(true, List.of());
    List<FoundFile> young = byReadiness.getOrDefault(false, List.of());
    return wouldSplitADelivery(ready, young, cutoff) ? List.of() : ready;
  }

  /** A file from a clock that runs ahead has no age, so it ages from when it was first seen. */
  private Instant restsSince(FoundFile file) {
    return firstSeen.getOrDefault(file, file.modified());
  }

  private boolean wouldSplitADelivery(
      List<FoundFile> ready, List<FoundFile> young, Instant cutoff) {
    return !ready.isEmpty()
        && !young.isEmpty()
        && Duration.between(ready.get(ready.size() - 1).modified(), young.get(0).modified())
                .abs()
                .compareTo(TOGETHER)
            < 0
        && restsSince(ready.get(0)).isAfter(cutoff.minus(LONGEST_WAIT));
  }

  private List<FoundFile> list() throws IOException {
    List<FoundFile> found = new ArrayList<>();
    // The trailing dot lets the folder itself be a link. No link inside it is followed.
    Path start = Files.createDirectories(folder).resolve(".");
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            boolean enter =
                directory.equals(start)
                    || (listening.subfolders()
                        && !isHidden(directory)
                        && !directory.normalize().equals(listening.moveTo()));
            return enter ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && isWanted(file)) {
              found.add(FoundFile.of(file.normalize(), attributes));
            }
            return FileVisitResult.CONTINUE;
          }

          /** An entry that vanishes or is closed to us must not hide the others. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
            return file.equals(start)
                ? super.visitFileFailed(file, cause)
                : FileVisitResult.CONTINUE;
          }
        });
    found.sort(Comparator.comparing(FoundFile::modified).thenComparing(FoundFile::path));
    return found;
  }

  private boolean isWanted(Path file) {
    FileName name = FileName.of(file);
    List<String> extensions = listening.extensions();
    return !isHidden(file)
        && (names.isEmpty()
            || names.stream().anyMatch(pattern -> pattern.matcher(name.toString()).matches()))
        && (extensions.isEmpty()
            ? !UNFINISHED.contains(name.extension().toLowerCase(Locale.ROOT))
            : extensions.stream().anyMatch(name.extension()::equalsIgnoreCase));
  }

  /** With the lock files that office programs leave beside an open document. */
  private static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith(".") || name.startsWith("~$");
  }

  private static Pattern wildcards(String pattern) {
    String regex = Pattern.quote(pattern).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
  }
}
