package org.signalbox.engine.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.signalbox.QueueTask;

/** Finds the classes that may carry {@link QueueTask}, without a server and without loading any. */
final class QueueTasks {
  /** The resource in which {@code signalbox ear} lists them, one on each line. */
  private static final String LIST = "META-INF/signalbox/queue-tasks";

  private static final String ANNOTATION = QueueTask.class.descriptorString();
  private static final String SUFFIX = ".class";

  private QueueTasks() {}

  static Set<String> namesIn(Optional<Path> app, ClassLoader classes) {
    Set<String> names = new TreeSet<>();
    try (InputStream list = classes.getResourceAsStream(LIST)) {
      if (list != null) {
        new String(list.readAllBytes(), UTF_8).lines().forEach(names::add);
      }
      for (Path jar : app.map(folder -> PluginLoader.jarsOf(folder, "lib")).orElse(List.of())) {
        scan(jar, names);
      }
      return names;
    } catch (IOException e) {
      throw new ConfigurationException("lib", "cannot be read: " + e);
    }
  }

  private static void scan(Path jar, Set<String> names) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String file = entry.getName();
        if (file.endsWith(SUFFIX)) {
          try (InputStream in = zip.getInputStream(entry)) {
            if (new String(in.readAllBytes(), ISO_8859_1).contains(ANNOTATION)) {
              names.add(file.substring(0, file.length() - SUFFIX.length()).replace('/', '.'));
            }
          }
        }
      }
    }
  }
}
