package org.signalbox.test.container;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.assertj.core.api.Assertions;
import org.awaitility.Awaitility;
import org.hamcrest.Matcher;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.importer.ExplodedImporter;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.signalbox.server.jdbc.SignalboxDataSource;
import org.signalbox.test.rig.Artemis;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.TestApp;

/**
 * Sets Payara Micro up for Arquillian. The adapter reads its options before any test runs, so they
 * name files, which are written for each deployment.
 */
public final class Micro implements LauncherSessionListener {
  private static Path folder;
  private static Artemis broker;

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    if (System.getProperty("signalbox.scratch") == null) {
      return; // The unit-test phase, which starts no server.
    }
    folder = Places.newFolder("micro");
    System.setProperty("payara.clusterEnabled", "true"); // Or the adapter overrides --nohazelcast.
    System.setProperty(
        "payara.cmdOptions",
        "-Xmx512m -XX:TieredStopAtLevel=1 -Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS");
    System.setProperty(
        "payara.extraMicroOptions",
        options(
            "--nohazelcast",
            "--disablephonehome",
            "--addlibs",
            Places.HOME.resolve("lib/server") + ":" + Places.HOME.resolve("lib/persistence"),
            "--systemproperties",
            folder.resolve("settings"),
            "--prebootcommandfile",
            folder.resolve("pre-boot"),
            "--postbootcommandfile",
            folder.resolve("post-boot")));
  }

  /** The WAR that the launcher deploys, with the test application, on an empty database. */
  static WebArchive deployment(String configuration, Class<?> dataSource) {
    try {
      writeSettings(dataSource);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ShrinkWrap.create(ExplodedImporter.class, "test.war")
        .importDirectory(Places.HOME.resolve("deploy/war").toFile())
        .as(WebArchive.class)
        .addAsLibrary(TestApp.jar())
        .addAsLibraries(jarOf(Assertions.class), jarOf(Awaitility.class), jarOf(Matcher.class))
        .addClasses(InContainer.class, Eventually.class)
        .addAsResource(
            new StringAsset(TestApp.expand(configuration)),
            "META-INF/signalbox/signalbox.properties");
  }

  static WebArchive deployment(String configuration) {
    return deployment(configuration, SignalboxDataSource.class);
  }

  private static void writeSettings(Class<?> dataSource) throws IOException {
    broker = broker == null ? new Artemis() : broker;
    Map<String, String> settings = new HashMap<>(broker.environment());
    settings.put("signalbox.pool.url", Postgres.shared().newDatabase().urlWithLogin());
    Properties file = new Properties();
    settings.forEach(file::setProperty);
    try (var out = Files.newOutputStream(folder.resolve("settings"))) {
      file.store(out, null);
    }
    Files.writeString(
        folder.resolve("pre-boot"),
        "set configs.config.server-config.network-config.network-listeners.network-listener.http-listener.address=127.0.0.1");
    Files.write(
        folder.resolve("post-boot"),
        List.of(
            "create-jdbc-connection-pool --restype=javax.sql.DataSource --isisolationguaranteed=false"
                + " --isconnectvalidatereq=true --validationmethod=custom-validation --sqltracelisteners=null"
                + " --validationclassname=org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation --datasourceclassname="
                + dataSource.getName()
                + " --property=url=x signalbox",
            "set resources.jdbc-connection-pool.signalbox.property.url=${signalbox.pool.url}",
            "create-jdbc-resource --connectionpoolid=signalbox jdbc/signalbox",
            "set resources.jdbc-resource.jdbc/__default.pool-name=signalbox",
            "deploy \"" + Places.HOME.resolve("deploy/signalbox-rar.rar") + "\""));
  }

  private static String options(Object... words) {
    return List.of(words).stream()
        .map(word -> word.toString().replace(" ", "\\ "))
        .collect(joining(" "));
  }

  private static File jarOf(Class<?> type) {
    return new File(type.getProtectionDomain().getCodeSource().getLocation().getPath());
  }
}
