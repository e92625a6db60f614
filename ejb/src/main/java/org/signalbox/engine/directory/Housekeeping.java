package org.signalbox.engine.directory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Logger;
import org.signalbox.engine.config.DirectoryDefinition.After;
import org.signalbox.engine.config.DirectoryDefinition.Listening;
import org.signalbox.engine.queue.ErrorText;

/** Gets files out of a listener's folder. It never puts one over another. */
final class Housekeeping {
  private static final Logger LOG = Logger.getLogger(Housekeeping.class.getName());

  private final Path folder;
  private final Listening listening;
  private final Set<Path> stuck = new HashSet<>();

  Housekeeping(Path folder, Listening listening) {
    this.folder = folder;
    this.listening = listening;
  }

  /** Returns whether the file that was taken is gone. One that has changed since is a new file. */
  boolean clear(TakenFiles.Taken file) {
    try {
      if (FoundFile.isUnchanged(file.path(), file.fingerprint())
          && file.path().startsWith(folder)) {
        if (listening.after() == After.DELETE) {
          Files.delete(file.path());
        } else {
          move(file.path(), listening.moveTo(), file.cycle());
        }
      }
      stuck.remove(file.path());
      return true;
    } catch (IOException e) {
      warnOnce(file.path(), "was taken, but cannot be moved away: " + e);
      return false;
    }
  }

  void setAside(Path file, String reason, long cycle) {
    try {
      Path moved = move(file, folder.resolve(".rejected"), cycle);
      LOG.warning(ErrorText.clean("%s %s. It is now %s".formatted(file, reason, moved)));
      Files.writeString(
          FileName.free(moved.resolveSibling(moved.getFileName() + ".reason"), cycle),
          "The file " + reason + ".\n");
    } catch (IOException e) {
      warnOnce(file, reason + ", and cannot be set aside: " + e);
    }
  }

  private Path move(Path file, Path to, long cycle) throws IOException {
    Path wanted = to.resolve(folder.relativize(file));
    Files.createDirectories(Objects.requireNonNull(wanted.getParent()));
    return Files.move(file, FileName.free(wanted, cycle));
  }

  private void warnOnce(Path file, String problem) {
    if (stuck.add(file)) {
      LOG.warning(ErrorText.clean(file + " " + problem));
    }
  }
}
