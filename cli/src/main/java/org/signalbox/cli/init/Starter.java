package org.signalbox.cli.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.signalbox.cli.home.CommandException;

/** A Maven project that is its own APP folder, and builds against the installation's jars. */
public final class Starter {
  private static final Map<String, String> TEMPLATE_BY_PATH =
      Map.of(
          "pom.xml", "pom.xml",
          ".gitignore", "gitignore",
          "signalbox.properties", "signalbox.properties",
          "src/main/java/com/example/Greeter.java", "Greeter.java",
          "src/test/java/com/example/GreeterIT.java", "GreeterIT.java");

  /** What the project or its build writes, or would clash with. */
  private static final List<String> CLAIMED =
      List.of(
          "pom.xml", ".gitignore", "signalbox.properties", "wt.properties", "src", "lib", "target");

  private Starter() {}

  /** Writes nothing if anything is in the way. Both paths are absolute. */
  public static void write(Path project, Path home) throws IOException {
    requireRoom(project);
    for (Map.Entry<String, String> file : TEMPLATE_BY_PATH.entrySet()) {
      String text =
          template(file.getValue())
              .replace("@NAME@", artifactId(project))
              .replace("@HOME@", home.toString().replace("&", "&amp;").replace("<", "&lt;"));
      Path path = project.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, text, CREATE_NEW);
    }
  }

  private static void requireRoom(Path project) {
    if (Files.exists(project, NOFOLLOW_LINKS) && !Files.isDirectory(project)) {
      throw new CommandException(project + " is not a folder. Name a new one.");
    }
    List<String> taken =
        CLAIMED.stream()
            .filter(name -> Files.exists(project.resolve(name), NOFOLLOW_LINKS))
            .toList();
    if (!taken.isEmpty()) {
      throw new CommandException(
          "%s already has %s, and init overwrites nothing. Name a new folder."
              .formatted(project, String.join(", ", taken)));
    }
  }

  private static String artifactId(Path project) {
    String name =
        String.valueOf(project.getFileName()).replaceAll("\\W+", "-").replaceAll("^-|-$", "");
    return name.isEmpty() ? "app" : name;
  }

  private static String template(String name) throws IOException {
    try (InputStream template = Objects.requireNonNull(Starter.class.getResourceAsStream(name))) {
      return new String(template.readAllBytes(), UTF_8);
    }
  }
}
