package org.signalbox.engine.directory;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.signalbox.engine.config.DirectoryDefinition.IfExists;

/**
 * Writes one file atomically, and once however often it is tried.
 *
 * <p>The content is made ready in a hidden folder, and renamed out of it. That folder, now empty,
 * then proves that the file was delivered, even if a reader has already taken the file away.
 *
 * @param token the same on every attempt of one item, and for no other
 */
record Outlet(Path folder, String token) {
  private static final String CONTENT = "content";

  /** Returns where the file went, unless an earlier attempt delivered it. */
  Optional<Path> deliver(byte[] content, String name, IfExists ifExists, long number)
      throws IOException {
    if (!Files.exists(proof())) {
      stage(content);
    }
    Path staged = proof().resolve(CONTENT);
    Path wanted = folder.resolve(name);
    Optional<Path> delivered =
        !Files.exists(staged)
            ? Optional.empty()
            : Optional.of(
                switch (ifExists) {
                  case RENAME -> Files.move(staged, FileName.free(wanted, number));
                  case FAIL -> Files.move(staged, wanted);
                  case OVERWRITE -> Files.move(staged, wanted, ATOMIC_MOVE);
                });
    sync(folder);
    return delivered;
  }

  /** For when no further attempt can come. */
  void forget() throws IOException {
    Files.deleteIfExists(proof());
  }

  /** The folder gets its name only once it is full, or an empty one would prove nothing. */
  private void stage(byte[] content) throws IOException {
    Path draft = Files.createDirectories(folder.resolve(".signalbox-" + token + ".draft"));
    Files.write(draft.resolve(CONTENT), content, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    sync(draft);
    Files.move(draft, proof());
  }

  private Path proof() {
    return folder.resolve(".signalbox-" + token);
  }

  private static void sync(Path directory) throws IOException {
    try (FileChannel channel = FileChannel.open(directory)) {
      channel.force(true);
    }
  }
}
