package org.signalbox.cli.home;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Everything that one node keeps on disk. Whatever is made here is its owner's alone. */
public record DataFolder(Path path) {
  private static final int PASSWORD_BYTES = 16;

  /** Claims the folder until closed. The system releases the claim of a killed process. */
  public Closeable lock() throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new CommandException(path + " is not a folder. Choose another with --data.");
    }
    FileChannel file = FileChannel.open(folder("").resolve("lock"), CREATE, WRITE);
    if (file.tryLock() == null) {
      file.close();
      throw new CommandException(
          "The data folder " + path + " is in use by another node. Choose another with --data.");
    }
    return file;
  }

  public Path nodeFile() {
    return path.resolve("node.properties");
  }

  /** A subfolder, created if need be. */
  public Path folder(String name) throws IOException {
    return Files.createDirectories(
        path.resolve(name),
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  /** A subfolder, rid of what an earlier run left there. */
  public Path emptyFolder(String name) throws IOException {
    try (Stream<Path> files = Files.walk(folder(name))) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
    return folder(name);
  }

  /** Copies a folder's files into a subfolder. The copies are writable, whatever the originals. */
  public Path copy(Path source, String name) throws IOException {
    Path target = folder(name);
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = target.resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        try (InputStream content = Files.newInputStream(file)) {
          Files.copy(content, copy, REPLACE_EXISTING);
        }
      }
    }
    return target;
  }

  /** The password kept in the file of that name, which the first call generates. */
  public String password(String name) throws IOException {
    Path file = path.resolve(name);
    if (!Files.exists(file)) {
      byte[] random = new byte[PASSWORD_BYTES];
      new SecureRandom().nextBytes(random);
      write(file, HexFormat.of().formatHex(random) + "\n");
    }
    String password = Files.readString(file).strip();
    if (password.isEmpty()) {
      throw new CommandException(file + " is empty, and must hold a password.");
    }
    return password;
  }

  /** Replaces a file whole. It starts as a temporary file, which only its owner can read. */
  public void write(Path file, String text) throws IOException {
    Path draft = Files.createTempFile(path, "draft", "");
    Files.move(Files.writeString(draft, text, WRITE, SYNC), file, ATOMIC_MOVE);
  }
}
