package org.signalbox.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CommandException;

/** Adds an application to a copy of the bare EAR. */
final class EarWriter {
  /** How a class file names the annotations that define an EJB. */
  private static final Pattern EJB_ANNOTATION =
      Pattern.compile("Ljakarta/ejb/(Stateless|Stateful|Singleton|MessageDriven);");

  private EarWriter() {}

  static void write(Path bareEar, AppFolder app, Path output) throws IOException {
    if (Files.isDirectory(output)) {
      throw new CommandException(output + " is a folder. Name the EAR's file.");
    }
    Files.createDirectories(output.toAbsolutePath().getParent());
    // The configuration may hold secrets, and a temporary file is its owner's alone.
    Path draft = Files.createTempFile(output.toAbsolutePath().getParent(), ".signalbox", ".ear");
    try {
      Files.write(draft, Files.readAllBytes(bareEar));
      try (FileSystem ear = FileSystems.newFileSystem(draft)) {
        addConfiguration(app.configurationFile(), ear.getPath("lib/signalbox-configuration.jar"));
        for (Path jar : app.jars()) {
          // A server looks for EJBs in modules only, and shares only what is in lib.
          Path folder = ear.getPath(holdsEjbs(jar) ? "/" : "/lib");
          Files.copy(jar, folder.resolve(jar.getFileName().toString()), REPLACE_EXISTING);
        }
      }
      Files.move(draft, output, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void addConfiguration(Path file, Path jar) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("META-INF/signalbox/" + file.getFileName()));
      Files.copy(file, zip);
    }
  }

  private static boolean holdsEjbs(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().endsWith(".class")) {
          try (InputStream in = zip.getInputStream(entry)) {
            if (EJB_ANNOTATION.matcher(new String(in.readAllBytes(), ISO_8859_1)).find()) {
              return true;
            }
          }
        }
      }
      return zip.getEntry("META-INF/ejb-jar.xml") != null;
    }
  }
}
