package org.signalbox.engine.jmx;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ContextService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import javax.management.StandardMBean;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.admin.ThreadCounts;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.service.Services;

/** Keeps one MBean registered for each service and each queue. */
@ApplicationScoped
public class MBeans {
  private static final Logger LOG = Logger.getLogger(MBeans.class.getName());
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.-]+");

  private record Key(String type, String name) {
    ObjectName objectName() throws JMException {
      return new ObjectName(
          "org.signalbox:type=%s,name=%s"
              .formatted(type, PLAIN_NAME.matcher(name).matches() ? name : ObjectName.quote(name)));
    }
  }

  @Resource private ContextService contexts;
  @Inject private Services services;
  @Inject private Catalog catalog;
  @Inject private Queues queues;
  @Inject private ThreadCounts threads;
  @Inject private Operator operator;

  private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
  private final Set<Key> registered = new HashSet<>();
  private boolean closed;

  public synchronized void update() {
    if (closed) {
      return;
    }
    Set<Key> gone = new HashSet<>(registered);
    for (String name : services.names()) {
      keep(
          new Key("Service", name),
          ServiceMXBean.class,
          new ServiceMonitor(name, services, operator),
          gone);
    }
    for (QueueSpec queue : catalog.queues()) {
      keep(
          new Key("Queue", queue.name()),
          QueueMXBean.class,
          new QueueMonitor(queue.name(), queues, threads, operator),
          gone);
    }
    gone.forEach(this::unregister);
  }

  public synchronized void close() {
    closed = true;
    List.copyOf(registered).forEach(this::unregister);
  }

  /** A JMX thread belongs to no application, so the proxy brings this one's context. */
  private <T> void keep(Key key, Class<T> type, T bean, Set<Key> gone) {
    gone.remove(key);
    try {
      if (registered.add(key)) {
        server.registerMBean(
            new StandardMBean(contexts.createContextualProxy(bean, type), type, true),
            key.objectName());
      }
    } catch (JMException e) {
      LOG.log(Level.WARNING, "An MBean could not be registered", e);
    }
  }

  private void unregister(Key key) {
    registered.remove(key);
    try {
      server.unregisterMBean(key.objectName());
    } catch (JMException e) {
      LOG.log(Level.FINE, "An MBean was gone already", e);
    }
  }
}
