package org.signalbox.engine.config;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A folder: the {@code directory.NAME.*} keys. Files can be written to any; one with a {@code to}
 * is also listened to.
 *
 * @param fileName the name of a written file
 */
public record DirectoryDefinition(
    String name,
    Path path,
    @Nullable Expression fileName,
    IfExists ifExists,
    @Nullable Listening listening) {

  /** What to do when a written file's name is taken. */
  public enum IfExists {
    RENAME,
    FAIL,
    OVERWRITE
  }

  /** What becomes of a file once its item is durable. */
  public enum After {
    MOVE,
    DELETE
  }

  /**
   * How a folder is listened to.
   *
   * @param names patterns with {@code *} and {@code ?}; empty for any name
   * @param extensions without their dots; empty for any
   */
  public record Listening(
      Timetable timetable,
      List<String> names,
      List<String> extensions,
      boolean subfolders,
      Duration minAge,
      After after,
      Path moveTo,
      Target to) {}

  private static final List<String> LISTENING_KEYS =
      List.of("interval", "names", "extensions", "subfolders", "minAge", "after", "moveTo");

  /** Relative paths start from {@code app}. */
  static List<DirectoryDefinition> readAll(Keys keys, Targets targets, Optional<Path> app) {
    Function<String, Path> paths = text -> path(text, app);
    List<DirectoryDefinition> directories = new ArrayList<>();
    for (Section directory : keys.section("directory").named()) {
      targets.declare("directory", directory.name());
      Path path = directory.require("path", "a folder", paths).orElse(Path.of(directory.name()));
      directories.add(
          new DirectoryDefinition(
              directory.name(),
              path,
              directory.find("fileName", Expression::template).orElse(null),
              directory.get("ifExists", "rename", Values.choice(IfExists.class)),
              listening(directory, path, paths, targets).orElse(null)));
    }
    return directories;
  }

  private static Optional<Listening> listening(
      Section directory, Path path, Function<String, Path> paths, Targets targets) {
    if (!directory.has("to") && LISTENING_KEYS.stream().noneMatch(directory::has)) {
      return Optional.empty();
    }
    Timetable timetable =
        new IntervalTimetable(directory.get("interval", "1s", Values.duration("10ms")));
    List<String> names = directory.find("names", Values::list).orElse(List.of());
    List<String> extensions =
        directory.find("extensions", Values::list).orElse(List.of()).stream()
            .map(extension -> extension.replaceFirst("^\\*?\\.", ""))
            .toList();
    boolean subfolders = directory.get("subfolders", "false", Values::flag);
    Duration minAge = directory.get("minAge", "2s", Values.duration("0s"));
    After after = directory.get("after", "move", Values.choice(After.class));
    Path moveTo = directory.find("moveTo", paths).orElse(path.resolve(".processed"));
    if (moveTo.equals(path)) {
      directory.conflict("moveTo", "path", "a file that stays would be taken again");
    }
    return targets
        .require(directory, "to")
        .map(
            to ->
                new Listening(timetable, names, extensions, subfolders, minAge, after, moveTo, to));
  }

  private static Path path(String text, Optional<Path> app) {
    if (text.isEmpty() || text.chars().anyMatch(Character::isISOControl)) {
      throw BadValue.expected("a folder", text);
    }
    try {
      Path path = Path.of(Values.unquoted(text));
      if (!path.isAbsolute() && text.matches("[A-Za-z]:.*")) {
        throw BadValue.expected("a folder on this system", text, "this one has no drive letters");
      } else if (text.contains("\\") && File.separatorChar != '\\') {
        throw BadValue.expected("a folder on this system", text, "write / for each backslash");
      } else if (path.isAbsolute()) {
        return path.normalize();
      }
      return app.map(folder -> folder.toAbsolutePath().resolve(path).normalize())
          .orElseThrow(
              () ->
                  BadValue.expected(
                      "an absolute path", text, "an EAR has no folder to start from"));
    } catch (InvalidPathException e) {
      throw BadValue.expected("a folder", text, e.getReason());
    }
  }
}
