package org.signalbox.web;

import jakarta.inject.Inject;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.annotation.WebListener;
import org.signalbox.engine.node.Lifecycle;

/**
 * Drains as the web module stops. By the time the engine's singleton is destroyed, handlers have
 * lost their JNDI names and may have lost the application's own singletons.
 */
@WebListener
public class EarlyDrain implements ServletContextListener {
  @Inject private Lifecycle node;

  @Override
  public void contextDestroyed(ServletContextEvent event) {
    node.stop();
  }
}
