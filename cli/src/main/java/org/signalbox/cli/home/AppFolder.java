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
    return jarsIn("lib");
  }

  public List<Path> plugins() throws IOException {
    return jarsIn("plugins");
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
    try (Isolation engine = withEngine(home)) {
      return engine.inside(() -> engine.create("EngineCheck", CheckReport.Check.class).check(path));
    }
  }

  /** The input and the result are JSON. */
  public String tryHandler(Home home, String queue, String input) throws IOException {
    requireValid(home);
    try (Isolation engine = withEngine(home)) {
      return engine.inside(() -> engine.create("EngineTrial", Trial.class).run(path, queue, input));
    }
  }

  private Isolation withEngine(Home home) throws IOException {
    List<Path> classPath = new ArrayList<>(home.checkJars());
    classPath.addAll(jars());
    return new Isolation(classPath);
  }

  private List<Path> jarsIn(String name) throws IOException {
    Path folder = path.resolve(name);
    return Files.isDirectory(folder) ? Home.jarsIn(folder) : List.of();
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
