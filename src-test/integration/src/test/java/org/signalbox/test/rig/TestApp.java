package org.signalbox.test.rig;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.signalbox.test.app.Jobs;

/** Packs the test application as a user would. */
public final class TestApp {
  private TestApp() {}

  public static JavaArchive jar() {
    return ShrinkWrap.create(JavaArchive.class, "test-app.jar")
        .addPackage(Jobs.class.getPackage())
        .addAsManifestResource("app/persistence.xml", "persistence.xml");
  }

  /** A configuration with every kind of router, and the queue {@code Jobs}. */
  public static String routers() {
    return resource("routers");
  }

  /** A configuration with joins, the folders {@code in} and {@code out}, and users' JMS queues. */
  public static String flows() {
    return resource("flows");
  }

  /** A configuration with functions, and the queues behind them. */
  public static String functions() {
    return resource("functions");
  }

  /** A configuration with queues, joins and folders that operators may disturb. */
  public static String operations() {
    return resource("operations");
  }

  /** A configuration with queue tables, whose classes are in the package {@code tables}. */
  public static String tables() {
    return resource("tables");
  }

  private static String resource(String name) {
    try (InputStream file = TestApp.class.getResourceAsStream("/app/" + name + ".properties")) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** In the configuration, {@code ~} stands for the application's package. */
  public static String expand(String configuration) {
    return configuration.replace("~", Jobs.class.getPackageName() + ".");
  }

  public static Path folder(String configuration) {
    return folder(jar(), "signalbox.properties", expand(configuration));
  }

  public static Path folder(JavaArchive jar, String fileName, String configuration) {
    Path app = Places.newFolder("my app");
    try {
      jar.as(ZipExporter.class)
          .exportTo(Files.createDirectory(app.resolve("lib")).resolve(jar.getName()).toFile());
      Files.writeString(app.resolve(fileName), configuration);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return app;
  }
}
