package org.signalbox.cli.cache;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * A node's part in keeping the archive. The {@code signalbox} script names it after the JDK and the
 * jars, and while it is missing has the JVM list the classes that it loads.
 */
public final class ClassCache {
  private static final Logger LOG = Logger.getLogger(ClassCache.class.getName());

  private ClassCache() {}

  /** For a node that is ready, and so has loaded what a start needs. Returns at once. */
  public static void update() {
    String archive = System.getProperty("signalbox.cache");
    if (archive == null) {
      return;
    }
    String loadedClasses = archive + "." + ProcessHandle.current().pid() + ".list";
    try {
      if (Files.exists(Path.of(loadedClasses))) {
        // A process of its own neither pauses the node nor holds up its stop.
        String classPath = System.getProperty("java.class.path");
        java("-cp", classPath, Archiver.class.getName(), archive, loadedClasses)
            .redirectOutput(Redirect.DISCARD)
            .start();
      } else if (!System.getProperty("java.vm.info", "").contains("sharing")) {
        LOG.info("The JVM refused " + archive + ". The next start makes it again.");
        Files.deleteIfExists(Path.of(archive));
      }
    } catch (IOException e) {
      LOG.log(Level.INFO, "The class cache was not updated", e);
    }
  }

  /** This JDK, without the node's secrets or the agents that its environment may name. */
  static ProcessBuilder java(String... arguments) {
    var java = new ProcessBuilder(System.getProperty("java.home") + "/bin/java");
    java.command().addAll(List.of(arguments));
    java.environment().keySet().removeIf(name -> !name.matches("LANG|LC_.*"));
    return java.redirectErrorStream(true);
  }
}
