package org.signalbox.cli.node;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;

/** What a node has started. Closing stops it all, last first, whatever fails on the way. */
final class Parts implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Parts.class.getName());

  private final Deque<AutoCloseable> started = new ArrayDeque<>();

  Parts() {
    // For an application that calls System.exit, which would leave the database running.
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "signalbox-stop"));
  }

  synchronized <T extends AutoCloseable> T add(T part) {
    started.push(part);
    return part;
  }

  /** Starts a backend on a thread of its own. */
  Starting start(Backend backend) {
    Starting starting = add(new Starting(backend));
    new Thread(starting::run, "signalbox-start").start();
    return starting;
  }

  @Override
  public synchronized void close() {
    while (!started.isEmpty()) {
      try {
        started.pop().close();
      } catch (Exception e) {
        LOG.log(Level.WARNING, "A part of the node did not stop cleanly", e);
      }
    }
  }

  /** A backend on its way up. */
  static final class Starting implements AutoCloseable {
    private final Backend backend;
    private final CountDownLatch finished = new CountDownLatch(1);
    private @Nullable Throwable failure;

    private Starting(Backend backend) {
      this.backend = backend;
    }

    private void run() {
      try {
        backend.start();
      } catch (Throwable e) {
        failure = e;
      }
      finished.countDown();
    }

    void await() throws InterruptedException {
      finished.await();
      if (failure instanceof CommandException explained) {
        throw explained;
      } else if (failure != null) {
        throw new CommandException("The node did not start: " + failure, failure);
      }
    }

    @Override
    public void close() throws Exception {
      finished.await();
      backend.close();
    }
  }
}
