package org.signalbox.engine.config;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads and validates a configuration. It loads the classes that are named but runs none of their
 * code, and throws one {@link ConfigurationException} with every problem that it finds.
 */
public final class ConfigurationReader {
  private static final String OWN_FILE = "signalbox.properties";
  private static final String SHARED_FILE = "wt.properties";

  private ConfigurationReader() {}

  /** Reads the folder's {@code signalbox.properties} or {@code wt.properties}. */
  public static Configuration fromFolder(Path app, ClassLoader classes) {
    String expected = "expected a folder with " + OWN_FILE + " or " + SHARED_FILE;
    if (!Files.isDirectory(app)) {
      throw new ConfigurationException(
          app.toString(),
          expected + (Files.exists(app) ? ", found a file" : ", but it does not exist"));
    }
    List<Path> files =
        Stream.of(OWN_FILE, SHARED_FILE).map(app::resolve).filter(Files::isRegularFile).toList();
    if (files.size() != 1) {
      throw new ConfigurationException(
          app.toString(),
          expected
              + (files.isEmpty()
                  ? ", found neither" + misnamed(app)
                  : ", found both; keep one of them"));
    }
    try {
      return read(files.get(0).toUri().toURL(), Optional.of(app), classes);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads the file that {@code signalbox ear} packed, if there is one. */
  public static Optional<Configuration> fromArchive(ClassLoader classes) {
    return Stream.of(OWN_FILE, SHARED_FILE)
        .map(name -> classes.getResource("META-INF/signalbox/" + name))
        .filter(Objects::nonNull)
        .findFirst()
        .map(file -> fromResource(file, classes));
  }

  /** Reads one file. Only one named {@code wt.properties} may hold the keys of other products. */
  public static Configuration fromResource(URL file, ClassLoader classes) {
    return read(file, Optional.empty(), classes);
  }

  /** Windows hides the ending that its editor adds, and takes no notice of case. */
  private static String misnamed(Path app) {
    return Stream.ofNullable(app.toFile().list())
        .flatMap(Stream::of)
        .filter(name -> name.matches("(?i)(signalbox|wt)\\W?prop.*"))
        .sorted()
        .findFirst()
        .map(name -> "; rename " + BadValue.quote(name))
        .orElse("");
  }

  private static Configuration read(URL file, Optional<Path> app, ClassLoader classes) {
    try (PluginLoader plugins = PluginLoader.open(app, classes)) {
      return read(file, app, classes, plugins);
    }
  }

  private static Configuration read(
      URL file, Optional<Path> app, ClassLoader classes, PluginLoader plugins) {
    String name = file.getPath().substring(file.getPath().lastIndexOf('/') + 1);
    PropertiesFile properties = PropertiesFile.read(name, file);
    Keys keys = new Keys(properties);
    ApplicationClasses application = new ApplicationClasses(classes);
    Targets targets = new Targets(keys);

    Configuration configuration =
        new Configuration(
            RouterReader.readAll(keys, application, targets),
            QueueDefinition.readAll(keys, application, plugins, targets),
            FunctionDefinition.readAll(keys, targets),
            TableReader.readAll(keys, application, QueueTasks.namesIn(app, classes), targets),
            JoinDefinition.readAll(keys, targets),
            DirectoryDefinition.readAll(keys, targets, app),
            ScheduleDefinition.readAll(keys, targets),
            JmsDefinition.readAll(keys, targets),
            ExitSettings.read(keys, plugins, targets),
            targets.check(),
            NodeSettings.read(keys),
            keys.resolved());

    new UnknownKeys(properties, keys).report(name.equals(SHARED_FILE));
    if (!keys.problems().isEmpty()) {
      throw new ConfigurationException(keys.problems());
    }
    return configuration;
  }
}
