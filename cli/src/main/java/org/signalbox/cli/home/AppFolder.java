package org.signalbox.cli.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;
import org.signalbox.cli.home.CheckReport.Problem;

/** A user's application: a configuration file, and jars in {@code lib}. */
public record AppFolder(Path path) {
  public static AppFolder at(Path path) {
    return new AppFolder(path.toAbsolutePath().normalize());
  }

  public List<Path> jars() throws IOException {
    Path lib = path.resolve("lib");
    return Files.isDirectory(lib) ? Home.jarsIn(lib) : List.of();
  }

  /** The file of an application that has passed its check. */
  public Path configurationFile() {
    Path usual = path.resolve("signalbox.properties");
    return Files.exists(usual) ? usual : path.resolve("wt.properties");
  }

  public void requireValid(Home home) throws IOException {
    check(home).requireValid();
  }

  public CheckReport check(Home home) throws IOException {
    List<Problem> damage = damagedJars();
    if (!damage.isEmpty()) {
      return CheckReport.invalid(damage);
    }
    List<Path> classPath = new ArrayList<>(home.checkJars());
    classPath.addAll(jars());
    try (Isolation engine = new Isolation(classPath)) {
      return engine.inside(() -> engine.create("EngineCheck", CheckReport.Check.class).check(path));
    }
  }

  /** A class loader skips a damaged jar in silence, so its classes would merely seem missing. */
  private List<Problem> damagedJars() throws IOException {
    List<Problem> problems = new ArrayList<>();
    for (Path jar : jars()) {
      try {
        new ZipFile(jar.toFile()).close();
      } catch (IOException e) {
        problems.add(
            new Problem(path.relativize(jar).toString(), "not a readable jar: " + e.getMessage()));
      }
    }
    return problems;
  }
}
