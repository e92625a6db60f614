package org.signalbox.engine.config;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The jars of {@code plugins/} as they are now. It reads copies, so they can be replaced. */
public final class PluginLoader extends URLClassLoader {
  private final List<Path> copies = new ArrayList<>();

  private PluginLoader(ClassLoader application) {
    super("plugins", new URL[0], application);
  }

  /** Throws a {@link ConfigurationException} if a jar is damaged. */
  public static PluginLoader open(Optional<Path> app, ClassLoader application) {
    PluginLoader loader = new PluginLoader(application);
    for (Path jar : app.map(folder -> jarsOf(folder, "plugins")).orElse(List.of())) {
      try {
        loader.addCopyOf(jar);
      } catch (IOException e) {
        loader.close();
        throw new ConfigurationException(
            "plugins/" + jar.getFileName(), "not a readable jar: " + e.getMessage());
      }
    }
    return loader;
  }

  /** A processing class's method, from these jars or the application's. */
  public Method main(String className) {
    try {
      return findMain(className);
    } catch (BadValue e) {
      throw new ConfigurationException(className, String.valueOf(e.getMessage()));
    }
  }

  /** Returns the name, or throws {@link BadValue}. */
  String checkMain(String className) {
    findMain(className);
    return className;
  }

  @Override
  public void close() {
    try {
      super.close();
      for (Path copy : copies) {
        Files.deleteIfExists(copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Method findMain(String className) {
    return new ApplicationClasses(this).method(className + ".main", Signature.MAIN);
  }

  private void addCopyOf(Path jar) throws IOException {
    Path copy = Files.createTempFile("signalbox-plugin-", ".jar");
    copies.add(copy);
    try (OutputStream out = Files.newOutputStream(copy)) {
      Files.copy(jar, out);
    }
    try (ZipFile zip = new ZipFile(copy.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (InputStream content = zip.getInputStream(entry)) {
          content.transferTo(OutputStream.nullOutputStream());
        }
      }
    }
    addURL(copy.toUri().toURL());
  }

  static List<Path> jarsOf(Path app, String folder) {
    List<Path> jars = new ArrayList<>();
    if (Files.isDirectory(app.resolve(folder))) {
      try (DirectoryStream<Path> found =
          Files.newDirectoryStream(app.resolve(folder), "[!.]*.jar")) {
        found.forEach(jars::add);
      } catch (IOException e) {
        throw new ConfigurationException(folder, "cannot be read: " + e);
      }
    }
    Collections.sort(jars);
    return jars;
  }
}
