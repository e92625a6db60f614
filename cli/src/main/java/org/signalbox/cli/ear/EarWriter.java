package org.signalbox.cli.ear;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CommandException;

/** Adds an application to a copy of the bare EAR, or both to a copy of an existing one. */
public final class EarWriter {
  static final String HIBERNATE_SETTINGS = "META-INF/hibernate.properties";

  private EarWriter() {}

  public static void write(
      Path bareEar,
      Optional<ExistingEar> into,
      AppFolder app,
      List<String> tableClasses,
      Path output)
      throws IOException {
    if (Files.isDirectory(output)) {
      throw new CommandException(output + " is a folder. Name the EAR's file.");
    }
    Files.createDirectories(output.toAbsolutePath().getParent());
    // The configuration may hold secrets, and a temporary file is its owner's alone.
    Path draft = Files.createTempFile(output.toAbsolutePath().getParent(), ".signalbox", ".ear");
    try {
      Files.write(draft, Files.readAllBytes(into.map(ExistingEar::file).orElse(bareEar)));
      try (FileSystem ear = FileSystems.newFileSystem(draft)) {
        Path lib = Files.createDirectories(new ApplicationXml(ear).libraryFolder());
        for (Path jar : app.jars()) {
          add(jar, lib);
        }
        if (into.isPresent()) {
          into.get().addSignalbox(bareEar, ear);
        }
        addSupportJar(app.configurationFile(), tableClasses, lib);
        for (Path plugin : app.plugins()) {
          Files.copy(plugin, lib.resolve("plugin-" + plugin.getFileName()));
        }
      }
      Files.move(draft, output, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void addSupportJar(Path configuration, List<String> tableClasses, Path lib)
      throws IOException {
    Path jar = lib.resolve("signalbox-configuration.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
        InputStream marker = EarWriter.class.getResourceAsStream("ModuleMarker.class")) {
      zip.putNextEntry(new ZipEntry("META-INF/signalbox/" + configuration.getFileName()));
      Files.copy(configuration, zip);
      zip.putNextEntry(new ZipEntry("META-INF/signalbox/queue-tasks"));
      zip.write(String.join("\n", tableClasses).getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("hibernate.properties"));
      Files.copy(lib.getRoot().resolve(HIBERNATE_SETTINGS), zip);
      zip.putNextEntry(new ZipEntry(ModuleMarker.class.getName().replace('.', '/') + ".class"));
      marker.transferTo(zip);
    }
  }

  /** In lib, an EJB is not found, and a CDI bean cannot inject a module's beans. */
  private static void add(Path jar, Path lib) throws IOException {
    String name = jar.getFileName().toString();
    JarKind kind = JarKind.of(jar);
    if (kind == JarKind.LIBRARY) {
      Files.copy(jar, lib.resolve(name), REPLACE_EXISTING);
      return;
    }
    Path module = lib.getRoot().resolve(name);
    if (Files.exists(module)) {
      throw new CommandException(
          "The EAR has a module %s already. Remove or rename %s.".formatted(name, jar));
    }
    Files.copy(jar, module);
    if (kind == JarKind.CDI_BEANS) {
      markAsModule(module);
    }
    PersistenceUnits.share(module, lib);
    new ApplicationXml(lib.getFileSystem()).addEjbModule(name, /* first= */ false);
  }

  private static void markAsModule(Path jar) throws IOException {
    try (FileSystem module = FileSystems.newFileSystem(jar);
        InputStream descriptor = EarWriter.class.getResourceAsStream("ejb-jar.xml")) {
      Files.createDirectories(module.getPath("META-INF"));
      Files.copy(descriptor, module.getPath(JarKind.EJB_DESCRIPTOR));
    }
  }
}
