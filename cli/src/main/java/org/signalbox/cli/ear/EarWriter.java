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
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CommandException;

/** Adds an application to a copy of the bare EAR. */
public final class EarWriter {
  private EarWriter() {}

  public static void write(Path bareEar, AppFolder app, List<String> tableClasses, Path output)
      throws IOException {
    if (Files.isDirectory(output)) {
      throw new CommandException(output + " is a folder. Name the EAR's file.");
    }
    Files.createDirectories(output.toAbsolutePath().getParent());
    // The configuration may hold secrets, and a temporary file is its owner's alone.
    Path draft = Files.createTempFile(output.toAbsolutePath().getParent(), ".signalbox", ".ear");
    try {
      Files.write(draft, Files.readAllBytes(bareEar));
      try (FileSystem ear = FileSystems.newFileSystem(draft)) {
        addSupportJar(app.configurationFile(), tableClasses, ear);
        for (Path jar : app.jars()) {
          add(jar, ear);
        }
        for (Path plugin : app.plugins()) {
          Files.copy(plugin, ear.getPath("/lib", "plugin-" + plugin.getFileName()));
        }
      }
      Files.move(draft, output, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void addSupportJar(Path configuration, List<String> tableClasses, FileSystem ear)
      throws IOException {
    Path jar = ear.getPath("lib/signalbox-configuration.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
        InputStream marker = EarWriter.class.getResourceAsStream("ModuleMarker.class")) {
      zip.putNextEntry(new ZipEntry("META-INF/signalbox/" + configuration.getFileName()));
      Files.copy(configuration, zip);
      zip.putNextEntry(new ZipEntry("META-INF/signalbox/queue-tasks"));
      zip.write(String.join("\n", tableClasses).getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("hibernate.properties"));
      Files.copy(ear.getPath("META-INF/hibernate.properties"), zip);
      zip.putNextEntry(new ZipEntry(ModuleMarker.class.getName().replace('.', '/') + ".class"));
      marker.transferTo(zip);
    }
  }

  /** In lib, an EJB is not found, and a CDI bean cannot inject a module's beans. */
  private static void add(Path jar, FileSystem ear) throws IOException {
    JarKind kind = JarKind.of(jar);
    Path copy = ear.getPath(kind == JarKind.LIBRARY ? "/lib" : "/", jar.getFileName().toString());
    Files.copy(jar, copy, REPLACE_EXISTING);
    if (kind == JarKind.CDI_BEANS) {
      markAsModule(copy);
    }
    if (kind != JarKind.LIBRARY) {
      PersistenceUnits.share(copy, ear.getPath("/lib"));
    }
  }

  private static void markAsModule(Path jar) throws IOException {
    try (FileSystem module = FileSystems.newFileSystem(jar);
        InputStream descriptor = EarWriter.class.getResourceAsStream("ejb-jar.xml")) {
      Files.createDirectories(module.getPath("META-INF"));
      Files.copy(descriptor, module.getPath(JarKind.EJB_DESCRIPTOR));
    }
  }
}
