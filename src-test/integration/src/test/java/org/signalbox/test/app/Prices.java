package org.signalbox.test.app;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.inject.Inject;
import java.lang.management.ManagementFactory;
import java.util.concurrent.FutureTask;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.signalbox.BaseService;
import org.signalbox.ServiceService;

/** A user's service, and handlers that act as a JMX client would. */
@Singleton
@Startup
public class Prices {
  @Inject ServiceService services;

  @PostConstruct
  void register() {
    services.registerService(
        "prices",
        new BaseService() {
          @Override
          protected boolean refreshable() {
            return true;
          }

          @Override
          protected void doRefresh() {
            Journal journal = Journal.ofThisNode();
            journal.endRun(journal.beginRun("prices", 0, "refresh"));
          }

          @Override
          protected void stop() {
            System.out.println("The prices have stopped");
          }
        });
  }

  /** The input is an MBean's type and name, and an attribute or an operation. */
  static String jmx(String request) throws Exception {
    String[] words = request.split(" ", -1);
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    ObjectName name = new ObjectName("org.signalbox:type=%s,name=%s".formatted(words[0], words[1]));
    FutureTask<Object> call =
        new FutureTask<>(
            () ->
                Character.isUpperCase(words[2].charAt(0))
                    ? server.getAttribute(name, words[2])
                    : server.invoke(name, words[2], null, null));
    Thread outsider = new Thread(null, call, "jmx", 0, false);
    outsider.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    outsider.start();
    return String.valueOf(call.get());
  }
}
