package org.signalbox.cli.isolated;

import java.nio.file.Path;
import java.util.UUID;
import org.apache.activemq.artemis.api.core.ActiveMQSecurityException;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.client.ServerLocator;
import org.apache.activemq.artemis.core.config.FileDeploymentManager;
import org.apache.activemq.artemis.core.config.impl.FileConfiguration;
import org.apache.activemq.artemis.core.config.impl.SecurityConfiguration;
import org.apache.activemq.artemis.core.remoting.impl.netty.TransportConstants;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ActiveMQServers;
import org.apache.activemq.artemis.spi.core.security.ActiveMQJAASSecurityManager;
import org.apache.activemq.artemis.spi.core.security.jaas.InVMLoginModule;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.Login;
import org.signalbox.cli.node.BrokerKit;

/** Apache Artemis, embedded or external. */
public final class Artemis implements BrokerKit {
  @Override
  public AutoCloseable start(Path configuration, Login admin) {
    try {
      ActiveMQServer server =
          ActiveMQServers.newActiveMQServer(read(configuration), null, securityFor(admin), true);
      // Artemis only logs a failure to activate, and returns from start as if all were well.
      Exception[] failure = new Exception[1];
      server.registerActivationFailureListener(cause -> failure[0] = cause);
      server.start();
      if (failure[0] != null) {
        server.stop();
        throw failure[0];
      }
      return server::stop;
    } catch (Exception e) {
      throw CommandException.because("The embedded broker did not start", e);
    }
  }

  private static FileConfiguration read(Path file) throws Exception {
    FileConfiguration configuration = new FileConfiguration();
    new FileDeploymentManager(file.toUri().toString())
        .addDeployable(configuration)
        .readConfiguration();
    // The built-in cluster user may do anything, and its default password is public.
    configuration.setClusterPassword(UUID.randomUUID().toString());
    return configuration;
  }

  private static ActiveMQJAASSecurityManager securityFor(Login admin) {
    SecurityConfiguration users = new SecurityConfiguration();
    users.addUser(admin.user(), admin.password());
    users.addRole(admin.user(), "admin");
    return new ActiveMQJAASSecurityManager(InVMLoginModule.class.getName(), users);
  }

  @Override
  public void probe(Login login) {
    try (ServerLocator broker = locate(login.url());
        ClientSessionFactory sessions =
            broker.setInitialConnectAttempts(1).createSessionFactory()) {
      String user = login.user().isEmpty() ? null : login.user();
      sessions.createSession(user, login.password(), false, true, true, false, 0).close();
    } catch (ActiveMQSecurityException e) {
      throw new CommandException(
          "The broker refused SIGNALBOX_BROKER_USER and SIGNALBOX_BROKER_PASSWORD.", e);
    } catch (CommandException e) {
      throw e;
    } catch (Exception e) {
      throw new CommandException(
          "No broker answers at SIGNALBOX_BROKER_URL"
              + (login.url().contains("sslEnabled") ? ", or its certificate is not trusted." : "."),
          e);
    }
  }

  private static ServerLocator locate(String url) {
    try {
      ServerLocator locator = ActiveMQClient.createServerLocator(url);
      for (TransportConfiguration broker : locator.getStaticTransportConfigurations()) {
        broker
            .getParams()
            .putIfAbsent(TransportConstants.FORCE_SSL_PARAMETERS, true); // as the adapter does
      }
      return locator;
    } catch (Exception e) {
      throw new CommandException("SIGNALBOX_BROKER_URL must have the form tcp://HOST:PORT.", e);
    }
  }
}
