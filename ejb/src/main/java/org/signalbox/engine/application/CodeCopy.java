package org.signalbox.engine.application;

import java.lang.reflect.Method;
import java.util.concurrent.atomic.AtomicInteger;
import org.signalbox.engine.config.PluginLoader;

/** One reading of {@code plugins/}. It closes when the last queue or item lets go of it. */
final class CodeCopy implements AutoCloseable {
  private final PluginLoader loader;
  private final AtomicInteger users = new AtomicInteger(1);

  CodeCopy(PluginLoader loader) {
    this.loader = loader;
  }

  /** Initialises the class, so that a broken one shows now. */
  Method main(String className) throws ClassNotFoundException {
    Method main = loader.main(className);
    Class.forName(main.getDeclaringClass().getName(), true, loader);
    return main;
  }

  boolean defines(Method main) {
    return main.getDeclaringClass().getClassLoader() == loader;
  }

  CodeCopy retain() {
    users.incrementAndGet();
    return this;
  }

  @Override
  public void close() {
    if (users.decrementAndGet() == 0) {
      loader.close();
    }
  }
}
