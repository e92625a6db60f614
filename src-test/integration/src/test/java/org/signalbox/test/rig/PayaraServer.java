package org.signalbox.test.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A stock Payara Server, closed to the network before its first start. It runs on Maven's JDK. */
public final class PayaraServer implements AutoCloseable {
  private static final String CLOSED_SERVICES =
      """
      <hazelcast-config-specific-configuration enabled="false"/>
      <phone-home-runtime-configuration enabled="false"/>
      <jms-service type="DISABLED" default-jms-host="default_JMS_host">
        <jms-host name="default_JMS_host" host="127.0.0.1" port="7676" lazy-init="true"/>
      </jms-service>
      """;

  private final Path folder = Places.newFolder("payara");
  private final Path domain = folder.resolve("payara6/glassfish/domains/domain1");
  private final Path asadmin = folder.resolve("payara6/bin/asadmin");
  private final int httpPort = Places.freePort();
  private final int adminPort = Places.freePort();

  public PayaraServer() throws IOException {
    String jar = Path.of(Places.JAVA).resolveSibling("jar").toString();
    Program.run(
        "sh",
        "-c",
        "cd \"$0\" && \"$1\" xf \"$2\" && chmod +x payara6/bin/*",
        folder.toString(),
        jar,
        System.getProperty("payara.server.zip"));
    closeDomain();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    asadmin("start-domain");
  }

  public String url() {
    return "http://127.0.0.1:" + httpPort;
  }

  public Path log() {
    return domain.resolve("logs/server.log");
  }

  /** Runs the shipped set-up script. */
  public void setUp(Map<String, String> settings) {
    run(
        settings,
        List.of(Places.HOME.resolve("bin/setup-payara.sh").toString(), asadmin.toString()));
  }

  public void asadmin(String... arguments) {
    List<String> command = new ArrayList<>(List.of(asadmin.toString()));
    command.addAll(List.of(arguments));
    run(Map.of(), command);
  }

  @Override
  public void close() {
    Program.endByPidFile(domain.resolve("config/pid"));
  }

  private void run(Map<String, String> settings, List<String> command) {
    Map<String, String> environment = new HashMap<>(settings);
    environment.put("AS_JAVA", System.getProperty("payara.server.jdk"));
    environment.put("AS_ADMIN_HOST", "127.0.0.1");
    environment.put("AS_ADMIN_PORT", "" + adminPort);
    Program.start(environment, command).awaitSuccess();
  }

  private void closeDomain() throws IOException {
    Path file = domain.resolve("config/domain.xml");
    String xml =
        Files.readString(file)
            .replace(" address=\"0.0.0.0\"", "")
            .replaceAll(
                "<(network-listener|iiop-listener|jmx-connector) ", "<$1 address=\"127.0.0.1\" ")
            .replaceFirst(
                "<hazelcast-config-specific-configuration(/>|></hazelcast-config-specific-configuration>)",
                CLOSED_SERVICES)
            .replace("port=\"8080\"", "port=\"" + httpPort + "\"")
            .replace("port=\"4848\"", "port=\"" + adminPort + "\"")
            .replaceFirst(
                "<jvm-options>-Xmx512m",
                "<jvm-options>-XX:TieredStopAtLevel=1</jvm-options>"
                    + "<jvm-options>-Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS</jvm-options>$0");
    for (String port : List.of("8181", "8686", "3700", "3820", "3920")) {
      xml = xml.replace("port=\"" + port + "\"", "port=\"" + Places.freePort() + "\"");
    }
    if (!xml.contains(CLOSED_SERVICES)) {
      throw new IllegalStateException("The data grid could not be switched off in " + file);
    }
    Files.writeString(file, xml);
  }
}
