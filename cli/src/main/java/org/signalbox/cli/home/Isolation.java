package org.signalbox.cli.home;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * Jars kept off the command's class path, which the server and the application inherit.
 *
 * <p>The classes of the package {@code isolated} are defined here, where they can link to those
 * jars. They implement interfaces from outside it, through which the command calls them.
 */
public final class Isolation extends URLClassLoader {
  private static final String ISOLATED = "org.signalbox.cli.isolated.";

  static {
    registerAsParallelCapable();
  }

  public Isolation(List<Path> jars) throws MalformedURLException {
    super(new URL[] {Home.commandJar().toUri().toURL()}, Isolation.class.getClassLoader());
    for (Path jar : jars) {
      addURL(jar.toUri().toURL());
    }
  }

  /** Instantiates the class of that simple name from the package {@code isolated}. */
  public <T> T create(String simpleName, Class<T> type) {
    try {
      return loadClass(ISOLATED + simpleName).asSubclass(type).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The installation lacks " + simpleName, e);
    }
  }

  /** Runs work with this as the context class loader, where libraries look for their providers. */
  <T> T inside(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader outside = thread.getContextClassLoader();
    thread.setContextClassLoader(this);
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(outside);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(ISOLATED)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }
  }
}
