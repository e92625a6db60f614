package org.signalbox.engine.directory;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.signalbox.engine.config.DirectoryDefinition.IfExists;

/**
 * Writes one file atomically, and once however often it is tried.
 *
 * <p>The content is made ready in a hidden folder, and renamed out of it. That folder, now empty,
 * then proves that the file was delivered, even if a reader has already taken the file away.
 *
 * <p>The steps are apart so that many files can take each together, and share its sync.
 *
 * @param token the same on every attempt of one item, and for no other
 */
record Outlet(Path folder, String token) {
  private static final String CONTENT = "content";

  void draft(byte[] content) throws IOException {
    if (!Files.exists(proof())) {
      Files.write(Files.createDirectories(draft()).resolve(CONTENT), content);
    }
  }

  /**
   * Makes the drafts durable. Each gets its name only then, or an empty one would prove nothing.
   */
  static void stage(List<Outlet> outlets) throws IOException {
    List<Outlet> drafted =
        outlets.stream().filter(outlet -> !Files.exists(outlet.proof())).toList();
    for (Outlet outlet : drafted) {
      sync(outlet.draft().resolve(CONTENT));
      sync(outlet.draft());
    }
    for (Outlet outlet : drafted) {
      Files.move(outlet.draft(), outlet.proof());
    }
  }

  /**
   * Returns where the file went, unless an earlier attempt delivered it. {@link #sync} the folder
   * next.
   */
  Optional<Path> deliver(String name, IfExists ifExists, long number) throws IOException {
    Path staged = proof().resolve(CONTENT);
    Path wanted = folder.resolve(name);
    if (!Files.exists(staged)) {
      return Optional.empty();
    }
    return Optional.of(
        switch (ifExists) {
          case RENAME -> Files.move(staged, FileName.free(wanted, number));
          case FAIL -> Files.move(staged, wanted);
          case OVERWRITE -> Files.move(staged, wanted, ATOMIC_MOVE);
        });
  }

  /** For when no further attempt can come. */
  void forget() throws IOException {
    Files.deleteIfExists(proof());
  }

  static void sync(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      channel.force(true);
    }
  }

  private Path draft() {
    return folder.resolve(".signalbox-" + token + ".draft");
  }

  private Path proof() {
    return folder.resolve(".signalbox-" + token);
  }
}
