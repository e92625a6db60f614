package org.signalbox.rar;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQSecurityException;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.client.ServerLocator;
import org.apache.activemq.artemis.core.remoting.CloseListener;
import org.apache.activemq.artemis.core.remoting.FailureListener;
import org.apache.activemq.artemis.core.remoting.impl.netty.TransportConstants;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;

/** One connection to the broker. It does not outlive a failure: its owner opens the next. */
final class Link implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Link.class.getName());

  /** After this much silence each end gives the other up, and another node takes the queues. */
  private static final long SILENCE_MILLIS = 10_000;

  private static final long PING_MILLIS = 2_000;

  private final Account account;
  private final ServerLocator locator;
  private final ClientSessionFactory sessions;
  private volatile boolean lost;

  private Link(Account account, ServerLocator locator, ClientSessionFactory sessions) {
    this.account = account;
    this.locator = locator;
    this.sessions = sessions;
  }

  static Link open(Account account, Runnable onLoss) throws BrokerException {
    ServerLocator locator = locate(account);
    try {
      var link = new Link(account, locator, locator.createSessionFactory());
      link.watch(onLoss);
      return link;
    } catch (Exception e) {
      locator.close();
      throw new BrokerException("The broker at %s cannot be reached.".formatted(account), e);
    }
  }

  /** A started session, whose acknowledgements are held until they are flushed. */
  ClientSession newSession() throws BrokerException {
    return newSession(true);
  }

  /** A session whose sends wait for its commit. */
  ClientSession newTransactedSession() throws BrokerException {
    return newSession(false);
  }

  private ClientSession newSession(boolean autoCommitSends) throws BrokerException {
    String user = account.user().orElse(null);
    String password = account.password().orElse(null);
    try {
      return sessions
          .createSession(user, password, false, autoCommitSends, true, false, Integer.MAX_VALUE)
          .start();
    } catch (ActiveMQSecurityException e) {
      throw new BrokerException(
          "The broker at %s refused the login.".formatted(account)
              + " Check SIGNALBOX_BROKER_USER and SIGNALBOX_BROKER_PASSWORD.",
          e);
    } catch (ActiveMQException e) {
      throw new BrokerException(
          "The broker at %s opened no session: %s.".formatted(account, e.getMessage()), e);
    }
  }

  static void close(ClientSession session) {
    try {
      session.close();
    } catch (ActiveMQException e) {
      LOG.log(Level.FINE, "A session did not close. It ends with its connection", e);
    }
  }

  void checkOpen() throws BrokerException {
    if (lost || sessions.isClosed()) {
      throw new BrokerException("The connection to the broker at %s was lost.".formatted(account));
    }
  }

  @Override
  public void close() {
    locator.close();
  }

  private void watch(Runnable onLoss) {
    CloseListener closed =
        () -> {
          lost = true;
          onLoss.run();
        };
    RemotingConnection connection = sessions.getConnection();
    connection.addCloseListener(closed);
    connection.addFailureListener(
        new FailureListener() {
          @Override
          public void connectionFailed(ActiveMQException cause, boolean failedOver) {
            closed.connectionClosed();
          }

          @Override
          public void connectionFailed(ActiveMQException cause, boolean failedOver, String node) {
            closed.connectionClosed();
          }
        });
  }

  private static ServerLocator locate(Account account) throws BrokerException {
    String url =
        account.url().orElseThrow(() -> new BrokerException("SIGNALBOX_BROKER_URL is not set."));
    try {
      ServerLocator locator = ActiveMQClient.createServerLocator(url);
      for (TransportConfiguration broker : locator.getStaticTransportConfigurations()) {
        // Otherwise the server's own key stores, in system properties, win over those in the URL.
        broker.getParams().putIfAbsent(TransportConstants.FORCE_SSL_PARAMETERS, true);
      }
      return locator
          .setInitialConnectAttempts(1)
          .setReconnectAttempts(0)
          .setConnectionTTL(SILENCE_MILLIS)
          .setClientFailureCheckPeriod(PING_MILLIS)
          .setCallTimeout(SILENCE_MILLIS)
          .setBlockOnAcknowledge(false) // A lost acknowledgement only repeats a stored message.
          .setBlockOnNonDurableSend(true) // Otherwise a refused request looks like a slow one.
          .setProducerWindowSize(-1); // A full address must not block the notices of the others.
    } catch (Exception e) {
      // The cause is left out because it quotes the URL, which can hold a password.
      throw new BrokerException("SIGNALBOX_BROKER_URL is not a URL like tcp://host:61616.");
    }
  }
}
