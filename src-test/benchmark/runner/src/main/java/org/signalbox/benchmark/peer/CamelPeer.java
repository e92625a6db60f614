package org.signalbox.benchmark.peer;

import jakarta.jms.ConnectionFactory;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.apache.activemq.artemis.core.config.FileDeploymentManager;
import org.apache.activemq.artemis.core.config.impl.FileConfiguration;
import org.apache.activemq.artemis.core.config.impl.SecurityConfiguration;
import org.apache.activemq.artemis.core.server.ActiveMQServers;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.spi.core.security.ActiveMQJAASSecurityManager;
import org.apache.activemq.artemis.spi.core.security.jaas.InVMLoginModule;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.jms.JmsComponent;
import org.apache.camel.impl.DefaultCamelContext;
import org.messaginghub.pooled.jms.JmsPoolConnectionFactory;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Rows;
import org.signalbox.benchmark.driver.Task;

/** Camel on Artemis. As in a node, the broker shares the JVM and is reached over loopback TCP. */
public final class CamelPeer implements Peer {
  public static final String QUEUE_PREFIX = "camel.";
  static final String CONSUMERS = "?concurrentConsumers=16&cacheLevelName=CACHE_CONSUMER";

  /** Held, because the logging framework forgets the level of a logger that nobody holds. */
  private static final Logger AUDIT = Logger.getLogger("org.apache.activemq.audit");

  private final Map<Task, Endpoint> queues = new EnumMap<>(Task.class);
  private final Endpoint join;
  private final Endpoint multicast;
  private final ProducerTemplate producer;

  private CamelPeer(String jmsPort) throws Exception {
    CamelContext camel = new DefaultCamelContext();
    camel.setStreamCaching(false);
    camel.addComponent("jms", JmsComponent.jmsComponentAutoAcknowledge(connections(jmsPort)));
    RouteBuilder.addRoutes(camel, CamelPeer::addRoutes);
    camel.start();
    for (Task task : Task.values()) {
      queues.put(task, camel.getEndpoint(uri(task) + "?jmsMessageType=Text"));
    }
    join = camel.getEndpoint(CamelJoin.URI);
    multicast = camel.getEndpoint(CamelMulticast.URI);
    producer = camel.createProducerTemplate();
  }

  /** Takes the HTTP port, the broker's port, its data folder and its broker.xml. */
  public static void main(String[] arguments) throws Exception {
    startBroker(arguments[1], arguments[2], Path.of(arguments[3]));
    PeerServer.serve(new CamelPeer(arguments[1]), Integer.parseInt(arguments[0]));
  }

  @Override
  public void submit(Task task, String payload) {
    producer.sendBody(Objects.requireNonNull(queues.get(task)), payload);
  }

  @Override
  public void addPart(String instance, String component, String payload) {
    producer.sendBodyAndHeader(join, payload, CamelJoin.INSTANCE, instance);
  }

  @Override
  public List<?> call(String payload) {
    return (List<?>) Objects.requireNonNull(producer.requestBody(multicast, payload));
  }

  private static void addRoutes(RouteBuilder routes) {
    DataSource pool = PeerServer.openPool();
    CamelJoin.addRoute(routes, pool);
    CamelMulticast.addRoutes(routes);
    routes
        .from(uri(Task.NOTHING) + CONSUMERS)
        .process(exchange -> Driver.started(exchange.getIn().getMandatoryBody(String.class)));
    routes
        .from(uri(Task.INSERT) + CONSUMERS + "&acknowledgementModeName=CLIENT_ACKNOWLEDGE")
        .process(
            exchange -> {
              String payload = exchange.getIn().getMandatoryBody(String.class);
              Driver.started(payload);
              Rows.insert(pool, payload);
            });
  }

  private static String uri(Task task) {
    return "jms:queue:" + QUEUE_PREFIX + task;
  }

  private static ConnectionFactory connections(String jmsPort) {
    // Without the cache, every send would first ask the broker whether its queue exists.
    String url = "tcp://127.0.0.1:" + jmsPort + "?cacheDestinations=true";
    var pool = new JmsPoolConnectionFactory();
    pool.setConnectionFactory(
        new ActiveMQConnectionFactory(url, PeerServer.ADMIN, PeerServer.adminPassword()));
    pool.setUseAnonymousProducers(false);
    return pool;
  }

  private static void startBroker(String port, String data, Path brokerXml) throws Exception {
    AUDIT.setLevel(Level.OFF);
    System.setProperty("signalbox.broker.port", port);
    System.setProperty("signalbox.broker.data", data);
    var configuration = new FileConfiguration();
    new FileDeploymentManager(brokerXml.toUri().toString())
        .addDeployable(configuration)
        .readConfiguration();
    var users = new SecurityConfiguration();
    users.addUser(PeerServer.ADMIN, PeerServer.adminPassword());
    users.addRole(PeerServer.ADMIN, "admin");
    var security = new ActiveMQJAASSecurityManager(InVMLoginModule.class.getName(), users);
    ActiveMQServers.newActiveMQServer(configuration, null, security).start();
  }
}
