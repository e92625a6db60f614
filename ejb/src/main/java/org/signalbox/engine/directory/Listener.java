package org.signalbox.engine.directory;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.signalbox.engine.config.DirectoryDefinition.Listening;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Portions;

/** Turns a folder's files into items. Each method is one transaction's work. */
final class Listener {
  private final Path folder;
  private final Listening listening;
  private final TakenFiles taken;
  private final Forwarder forwarder;
  private final Intake intake;
  private final Scanner scanner;
  private final Housekeeping housekeeping;

  Listener(Path folder, Listening listening, TakenFiles taken, Forwarder forwarder, Intake intake) {
    this.folder = folder;
    this.listening = listening;
    this.taken = taken;
    this.forwarder = forwarder;
    this.intake = intake;
    this.scanner = new Scanner(folder, listening);
    this.housekeeping = new Housekeeping(folder, listening);
  }

  /**
   * Stores one cycle's files, and moves none. Returns whether any taken files are to be cleared.
   *
   * @param databaseTime a second opinion: by a clock that runs ahead, every file would look old
   */
  boolean poll(Instant databaseTime) {
    if (!taken.tryLock()) {
      return false;
    }
    Set<Path> uncleared =
        taken.all().stream().map(TakenFiles.Taken::path).collect(Collectors.toSet());
    try {
      List<FoundFile> files =
          scanner.readyFiles(Collections.min(List.of(Instant.now(), databaseTime))).stream()
              .filter(file -> !uncleared.contains(file.path()))
              .limit(JoinDefinition.MOST_PARTS)
              .toList();
      if (!files.isEmpty()) {
        take(files, taken.nextCycle());
      }
      return !files.isEmpty() || !uncleared.isEmpty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Moves or deletes the files whose items are durable. Returns how many. */
  int clear() {
    if (!taken.tryLock()) {
      return 0;
    }
    List<TakenFiles.Taken> cleared = taken.all().stream().filter(housekeeping::clear).toList();
    taken.forget(cleared);
    return cleared.size();
  }

  /**
   * Every file is read twice: the cycle's size must be known first, and it may not fit in memory.
   */
  private void take(List<FoundFile> files, long cycle) throws IOException {
    List<FoundFile> accepted = new ArrayList<>();
    for (FoundFile file : files) {
      try {
        read(file).ifPresent(content -> accepted.add(file));
      } catch (IOException e) {
        housekeeping.setAside(file.path(), "cannot be taken: " + e, cycle);
      }
    }
    Portions<NewItem> items = intake.inPortions();
    for (FoundFile file : accepted) {
      Payload content =
          read(file)
              .orElseThrow(
                  () -> new IOException(file.path() + " changed while it was being taken"));
      items.add(
          forwarder.prepareSafely(
              listening.to(), content, attributes(file, cycle, accepted.size())));
    }
    items.flush();
    taken.add(accepted, cycle);
  }

  /** Empty if the file has changed or gone since it was found. */
  private static Optional<Payload> read(FoundFile file) throws IOException {
    if (file.size() > Limits.PAYLOAD_BYTES) {
      throw new IOException(
          "it has %d bytes, and the limit is %d".formatted(file.size(), Limits.PAYLOAD_BYTES));
    }
    try (InputStream in = Files.newInputStream(file.path())) {
      Payload content = Payload.stored(Payload.Kind.BYTES, in.readNBytes((int) file.size()));
      return FoundFile.isUnchanged(file.path(), file.fingerprint())
          ? Optional.of(content)
          : Optional.empty();
    } catch (NoSuchFileException gone) {
      return Optional.empty();
    }
  }

  private Map<String, Serializable> attributes(FoundFile file, long cycle, long size) {
    FileName name = FileName.of(file.path());
    return Map.of(
        "FileName", name.base(),
        "FileExtension", name.extension(),
        "FilePath", folder.relativize(file.path()).toString(),
        "FileSize", file.size(),
        "PollingCycleID", cycle,
        "PollingCycleSize", size);
  }
}
