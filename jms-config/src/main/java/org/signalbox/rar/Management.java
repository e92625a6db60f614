package org.signalbox.rar;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.api.config.ActiveMQDefaultConfiguration;
import org.apache.activemq.artemis.api.core.JsonUtil;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientRequestor;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.management.ManagementHelper;
import org.apache.activemq.artemis.api.core.management.ResourceNames;
import org.apache.activemq.artemis.json.JsonObject;
import org.apache.activemq.artemis.utils.JsonLoader;

/** The few operations that the adapter needs of Artemis's management API. */
final class Management {
  private static final Logger LOG = Logger.getLogger(Management.class.getName());
  private static final long REPLY_MILLIS = 5_000;

  private final ClientSession session;
  private final ClientRequestor requestor;

  Management(ClientSession session) throws Exception {
    this.session = session;
    requestor =
        new ClientRequestor(session, ActiveMQDefaultConfiguration.getDefaultManagementAddress());
  }

  /** The settings in force for an address, leaving out those at Artemis's defaults. */
  JsonObject settingsOf(String match) throws Exception {
    return JsonUtil.readJsonObject(call("getAddressSettingsAsJSON", match));
  }

  /** Applies the changes, unless they hold already. */
  void change(String match, JsonObject settings, JsonObject changes) throws Exception {
    // The broker replaces all that it had for this match, so the rest is stated again.
    var changed = JsonLoader.createObjectBuilder();
    settings.forEach(changed::add);
    changes.forEach(changed::add);
    String json = changed.build().toString();
    if (!json.equals(settings.toString())) {
      call("addAddressSettings", match, json);
    }
  }

  void update(QueueConfiguration queue) throws Exception {
    call("updateQueue", queue.toJSON());
  }

  void close() {
    try {
      requestor.close();
    } catch (Exception e) {
      LOG.log(Level.FINE, "The reply queue stays until the connection ends", e);
    }
  }

  private String call(String operation, Object... arguments) throws Exception {
    ClientMessage request = session.createMessage(false);
    ManagementHelper.putOperationInvocation(request, ResourceNames.BROKER, operation, arguments);
    ClientMessage reply = requestor.request(request, REPLY_MILLIS);
    if (reply == null) {
      throw new BrokerException(operation + " got no reply");
    }
    reply.individualAcknowledge();
    String result = String.valueOf(ManagementHelper.getResult(reply, String.class));
    if (!ManagementHelper.hasOperationSucceeded(reply)) {
      throw new BrokerException(operation + " failed: " + result);
    }
    return result;
  }
}
