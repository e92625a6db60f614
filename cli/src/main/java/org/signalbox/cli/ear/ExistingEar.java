package org.signalbox.cli.ear;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CheckReport;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.Home;

/** An EAR of the user's, which is to get Signalbox's modules. */
public final class ExistingEar {
  private static final String ENGINE = "signalbox-ejb.jar";
  private static final String WEB = "signalbox.war";
  private static final List<String> DESCRIPTORS =
      List.of("META-INF/glassfish-application.xml", EarWriter.HIBERNATE_SETTINGS);

  private final Path file;
  private final Consumer<String> notes;

  /** {@code notes} is told of each library that the two have in different versions. */
  public ExistingEar(Path file, Consumer<String> notes) {
    this.file = file;
    this.notes = notes;
    try (ZipFile zip = new ZipFile(file.toFile())) {
      if (zip.getEntry(ENGINE) != null) {
        throw new CommandException(
            file + " holds Signalbox already. Start from the EAR that your own build makes.");
      }
    } catch (IOException e) {
      throw CommandException.because(file + " is not a readable EAR", e);
    }
  }

  Path file() {
    return file;
  }

  /** Checks the application as if this EAR's jars were in its {@code lib}. */
  public CheckReport check(AppFolder app, Home home) throws IOException {
    Path configuration = app.configurationFile();
    if (!Files.isRegularFile(configuration)) {
      return app.check(home);
    }
    Path both = Files.createTempDirectory("signalbox-ear-");
    try (FileSystem ear = FileSystems.newFileSystem(file)) {
      for (Path part : list(app.path())) {
        if (!part.endsWith("lib")) {
          Files.createSymbolicLink(both.resolve(part.getFileName()), part);
        }
      }
      Path lib = Files.createDirectory(both.resolve("lib"));
      for (Path jar : app.jars()) {
        Files.createSymbolicLink(lib.resolve(jar.getFileName()), jar);
      }
      for (Path entry : everythingIn(ear.getPath("/"))) {
        if (entry.toString().endsWith(".jar") && Files.isRegularFile(entry)) {
          Files.copy(entry, lib.resolve("ear" + entry.toString().replace('/', '-')));
        }
      }
      return AppFolder.at(both).check(home);
    } finally {
      for (Path made : everythingIn(both)) {
        Files.delete(made);
      }
    }
  }

  /** Adds what the bare EAR holds to a copy of this one. */
  void addSignalbox(Path bareEar, FileSystem copy) throws IOException {
    ApplicationXml descriptor = new ApplicationXml(copy);
    Path lib = descriptor.libraryFolder();
    List<Path> theirs = list(lib);
    try (FileSystem bare = FileSystems.newFileSystem(bareEar)) {
      for (Path library : list(bare.getPath("lib"))) {
        addLibrary(library, lib, theirs);
      }
      Files.copy(bare.getPath(ENGINE), copy.getPath(ENGINE));
      Files.copy(bare.getPath(WEB), copy.getPath(WEB));
      Files.createDirectories(copy.getPath("META-INF"));
      for (String name : DESCRIPTORS) {
        if (Files.notExists(copy.getPath(name))) {
          Files.copy(bare.getPath(name), copy.getPath(name));
        }
      }
    }
    descriptor.addEjbModule(ENGINE, /* first= */ true);
    descriptor.addWebModule(WEB, "signalbox");
  }

  /** The EAR keeps its own version of a library, unless that is a part of Signalbox. */
  private void addLibrary(Path library, Path lib, List<Path> theirs) throws IOException {
    String name = library.getFileName().toString();
    String artifact = withoutVersion(library);
    // Maven's EAR plugin puts the group in front.
    Optional<Path> twin =
        theirs.stream()
            .filter(jar -> ("-" + withoutVersion(jar)).endsWith("-" + artifact))
            .findFirst();
    if (twin.isPresent()) {
      if (!artifact.startsWith("signalbox-")) {
        if (!twin.get().toString().endsWith(name)) {
          notes.accept(
              "The EAR keeps its %s. Signalbox is tested with %s."
                  .formatted(twin.get().getFileName(), name));
        }
        return;
      }
      Files.delete(twin.get());
    }
    Files.copy(library, lib.resolve(name));
  }

  private static String withoutVersion(Path jar) {
    return jar.getFileName().toString().replaceFirst("(-\\d.*)?\\.jar$", "");
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  /** Each folder comes after what it holds. */
  private static List<Path> everythingIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.walk(folder)) {
      return entries.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
