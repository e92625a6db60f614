package org.signalbox.test.rig;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/**
 * A stock Payara Server on free ports, which only the set-up script starts. It runs on Maven's JDK.
 */
public final class PayaraServer implements AutoCloseable {
  private static final List<String> PORTS =
      List.of("8080", "4848", "8686", "8181", "3700", "3820", "3920");

  private final Path folder = Places.newFolder("payara");
  private final Path domains = folder.resolve("payara6/glassfish/domains");
  private final Path asadmin = folder.resolve("payara6/bin/asadmin");
  private final Map<String, Integer> ports = new HashMap<>();
  private final String stockXml;

  public PayaraServer(String jvmOption) throws IOException {
    String jar = Path.of(Places.JAVA).resolveSibling("jar").toString();
    Program.run(
        "sh",
        "-c",
        "cd \"$0\" && \"$1\" xf \"$2\" && chmod +x payara6/bin/*",
        folder.toString(),
        jar,
        System.getProperty("payara.server.zip"));
    stockXml = Files.readString(domainXml("domain1"));
    String options =
        "<jvm-options>-XX:TieredStopAtLevel=1</jvm-options><jvm-options>%s</jvm-options></java-config>"
            .formatted(jvmOption.replace("&", "&amp;"));
    Files.writeString(domainXml("domain1"), onFreePorts(ports).replace("</java-config>", options));
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  public String url() {
    return "http://127.0.0.1:" + ports.get("8080");
  }

  public Path log() {
    return domains.resolve("domain1/logs/server.log");
  }

  public Path domainXml(String domain) {
    return domains.resolve(domain + "/config/domain.xml");
  }

  /** Just enough of an open domain that has run before. It cannot start. */
  public void addUsedDomain(String name) throws IOException {
    Files.createDirectories(domainXml(name).getParent());
    Files.writeString(domainXml(name), onFreePorts(new HashMap<>()));
    Files.createDirectory(domains.resolve(name + "/osgi-cache"));
  }

  /** Starts the shipped set-up script. */
  public Program setUp(Map<String, String> settings, Path ear) {
    String script = Places.HOME.resolve("bin/setup-payara.sh").toString();
    return start(settings, List.of(script, asadmin.toString(), ear.toString()));
  }

  public void asadmin(String... arguments) {
    List<String> command = new ArrayList<>(List.of(asadmin.toString()));
    command.addAll(List.of(arguments));
    start(Map.of("AS_ADMIN_PORT", "" + ports.get("4848")), command).awaitSuccess();
  }

  /** Calls the REST interface on which Payara's own console is built. */
  public String manage(String method, String path) {
    Http admin = new Http("http://127.0.0.1:" + ports.get("4848") + "/management/domain/", "");
    return admin
        .send(
            admin
                .request(path)
                .header("Accept", "application/json")
                .header("X-Requested-By", "test")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .method(method, BodyPublishers.noBody()))
        .expect(200)
        .toString();
  }

  @SuppressWarnings("BanJNDI") // The address is that of the server which this class unpacked.
  public JMXConnector connectJmx() throws IOException {
    return JMXConnectorFactory.connect(
        new JMXServiceURL(
            "service:jmx:rmi:///jndi/rmi://127.0.0.1:%d/jmxrmi".formatted(ports.get("8686"))),
        Map.of(JMXConnector.CREDENTIALS, new String[] {"admin", ""}));
  }

  @Override
  public void close() {
    Program.endByPidFile(domains.resolve("domain1/config/pid"));
  }

  private Program start(Map<String, String> settings, List<String> command) {
    Map<String, String> environment = new HashMap<>(settings);
    environment.put("AS_JAVA", System.getProperty("payara.server.jdk"));
    environment.put("AS_ADMIN_HOST", "127.0.0.1");
    return Program.start(environment, command);
  }

  private String onFreePorts(Map<String, Integer> chosen) {
    String xml = stockXml;
    for (String port : PORTS) {
      chosen.put(port, Places.freePort());
      xml = xml.replace("port=\"" + port + "\"", "port=\"" + chosen.get(port) + "\"");
    }
    return xml;
  }
}
