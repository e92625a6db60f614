package org.signalbox.test.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.activemq.artemis.core.config.impl.SecurityConfiguration;
import org.apache.activemq.artemis.core.server.embedded.EmbeddedActiveMQ;
import org.apache.activemq.artemis.spi.core.security.ActiveMQJAASSecurityManager;
import org.apache.activemq.artemis.spi.core.security.jaas.InVMLoginModule;

/** A broker in a process of its own, with the shipped configuration. */
public final class Artemis implements AutoCloseable {
  private static final String USER = "tester";
  private static final String PASSWORD = "broker-secret";
  private static final String READY = "The broker is up";

  private final Disk disk;
  private final int port = Places.freePort();
  private Path settings = Places.HOME.resolve("broker/broker.xml");
  private String urlOptions = "";
  private Program process;

  public Artemis() {
    this(Disk.ordinary());
  }

  public Artemis(Disk disk) {
    this.disk = disk;
    start();
  }

  /** Accepts only TLS, with the one key of this store. */
  public Artemis(Path keys, String password) throws IOException {
    disk = Disk.ordinary();
    String tls =
        "protocols=CORE;sslEnabled=true;keyStorePath=%s;keyStorePassword=%s"
            .formatted(keys, password);
    settings =
        Files.writeString(
            disk.folder().resolve("broker.xml"),
            Files.readString(settings).replace("protocols=CORE", tls));
    urlOptions =
        "?sslEnabled=true&trustStorePath=%s&trustStorePassword=%s".formatted(keys, password);
    start();
  }

  public static void main(String[] args) throws Exception {
    SecurityConfiguration users = new SecurityConfiguration();
    users.addUser(USER, PASSWORD);
    users.addRole(USER, "admin");
    new EmbeddedActiveMQ()
        .setConfigResourcePath(args[0])
        .setSecurityManager(new ActiveMQJAASSecurityManager(InVMLoginModule.class.getName(), users))
        .start();
    System.out.println(READY);
    new CountDownLatch(1).await();
  }

  public void start() {
    process =
        disk.start(
            Map.of("CLASSPATH", System.getProperty("java.class.path")),
            List.of(
                Places.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-Djava.util.logging.config.file="
                    + Path.of(System.getProperty("signalbox.scratch"))
                        .resolveSibling("test-classes/quiet.properties"),
                "-Dsignalbox.broker.data=" + disk.folder(),
                "-Dsignalbox.broker.port=" + port,
                Artemis.class.getName(),
                settings.toUri().toString()));
    process.awaitOutput(READY);
  }

  public Jms connect() {
    return new Jms(url(), USER, PASSWORD);
  }

  public Map<String, String> environment() {
    return Map.of(
        "SIGNALBOX_BROKER_URL",
        url(),
        "SIGNALBOX_BROKER_USER",
        USER,
        "SIGNALBOX_BROKER_PASSWORD",
        PASSWORD);
  }

  @Override
  public void close() {
    process.kill();
  }

  private String url() {
    return "tcp://127.0.0.1:" + port + urlOptions;
  }
}
