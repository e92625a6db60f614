package org.signalbox.rar;

import jakarta.jms.JMSContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.activemq.artemis.core.config.Configuration;
import org.apache.activemq.artemis.core.config.FileDeploymentManager;
import org.apache.activemq.artemis.core.config.impl.FileConfiguration;
import org.apache.activemq.artemis.core.config.impl.SecurityConfiguration;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ActiveMQServers;
import org.apache.activemq.artemis.core.server.Queue;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.spi.core.security.ActiveMQJAASSecurityManager;
import org.apache.activemq.artemis.spi.core.security.jaas.InVMLoginModule;

/** A real broker on loopback, configured by the broker.xml that ships. */
final class TestBroker {
  static final String USER = "admin";
  static final String PASSWORD = "broker-secret";

  final int port;
  final Path data;
  private ActiveMQServer server;

  TestBroker(Path data) throws IOException {
    this.data = data;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  void start() throws Exception {
    start(configuration -> {});
  }

  void start(Consumer<Configuration> changes) throws Exception {
    System.setProperty("signalbox.broker.data", data.toString());
    System.setProperty("signalbox.broker.port", String.valueOf(port));
    var configuration = new FileConfiguration();
    new FileDeploymentManager(Path.of("src/main/broker/broker.xml").toUri().toString())
        .addDeployable(configuration)
        .readConfiguration();
    changes.accept(configuration);
    var users = new SecurityConfiguration();
    users.addUser(USER, PASSWORD);
    users.addRole(USER, "admin");
    var security = new ActiveMQJAASSecurityManager(InVMLoginModule.class.getName(), users);
    server = ActiveMQServers.newActiveMQServer(configuration, null, security);
    server.start();
  }

  void stop() throws Exception {
    if (server != null) {
      server.stop();
    }
  }

  String url() {
    return "tcp://127.0.0.1:" + port;
  }

  ActiveMQServer server() {
    return server;
  }

  Queue queue(String name) {
    return server.locateQueue(name);
  }

  /** Acts as a sender with a plain JMS client, in one transaction. */
  void asSender(Consumer<JMSContext> sends) {
    try (var factory = new ActiveMQConnectionFactory(url());
        JMSContext context = factory.createContext(USER, PASSWORD, JMSContext.SESSION_TRANSACTED)) {
      sends.accept(context);
      context.commit();
    }
  }

  /** Sends the numbers from the first up to the end, as text. */
  void send(String queue, int first, int end) {
    asSender(
        context -> {
          var producer = context.createProducer();
          var destination = context.createQueue(queue);
          IntStream.range(first, end).forEach(n -> producer.send(destination, String.valueOf(n)));
        });
  }
}
