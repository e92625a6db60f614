package org.signalbox.engine.worker;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.signalbox.engine.database.Outages;

/** Starts the engine's managed threads. */
@ApplicationScoped
public class Threads {
  private static final Logger LOG = Logger.getLogger(Threads.class.getName());
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(500);

  /** One round of a chore, including its wait for the next. */
  @FunctionalInterface
  public interface Round {
    void run() throws InterruptedException;
  }

  @Resource private ManagedThreadFactory factory;
  @Inject private Outages outages;

  /** Empty if the system has no thread to give, which the queue's next review tries again. */
  Optional<Thread> tryStart(String name, Runnable work) {
    try {
      return Optional.of(start(name, work));
    } catch (RuntimeException | OutOfMemoryError e) {
      LOG.warning("Queue " + name + " could not get another thread: " + e);
      return Optional.empty();
    }
  }

  public Thread start(String name, Runnable work) {
    Thread thread = factory.newThread(work);
    thread.setName("signalbox-" + name);
    thread.start();
    return thread;
  }

  /** Repeats a chore, whatever it throws, until the thread is interrupted. */
  public Thread repeat(String name, Round round) {
    return start(
        name,
        () -> {
          try {
            while (!Thread.interrupted()) {
              runOrPause(name, round);
            }
          } catch (InterruptedException stopped) {
            LOG.log(Level.FINE, "The {0} has stopped", name);
          }
        });
  }

  private void runOrPause(String name, Round round) throws InterruptedException {
    try {
      round.run();
    } catch (RuntimeException | Error e) {
      outages.logUnlessAway("The " + name + " failed, and tries again", e);
      Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
    }
  }
}
