package org.signalbox.engine.database;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** What the reserved connections have seen of the database being away. */
@ApplicationScoped
public class Outages {
  private static final Logger LOG = Logger.getLogger(Outages.class.getName());
  private static final long LOG_INTERVAL = Duration.ofMinutes(10).toNanos();

  /** For this long after an outage, the pool may still hand out a broken connection. */
  private static final long STALE_CONNECTIONS = Duration.ofSeconds(3).toNanos();

  private record Failure(long nanoTime, String cause) {}

  private volatile @Nullable Failure last;
  private volatile boolean away;
  private final Map<String, Long> loggedAt = new ConcurrentHashMap<>();

  /** Whether a connection was lost at or after this {@link System#nanoTime()}. */
  public boolean occurredSince(long nanoTime) {
    Failure failure = last;
    return away || (failure != null && failure.nanoTime() - nanoTime >= 0);
  }

  /** Whether an outage may be why something that began at this time failed. */
  public boolean mayExplain(long nanoTime) {
    return occurredSince(nanoTime - STALE_CONNECTIONS);
  }

  /** The cause, while the database is away. */
  public Optional<String> current() {
    return Optional.ofNullable(away ? last : null).map(Failure::cause);
  }

  /** Runs a timer's chore unless the database is away. A server cancels a timer that throws. */
  public void attempt(String chore, Runnable work) {
    try {
      if (!away) {
        work.run();
      }
    } catch (RuntimeException e) {
      long now = System.nanoTime();
      if (loggedAt.merge(chore, now, (then, again) -> again - then < LOG_INTERVAL ? then : again)
          == now) {
        logUnlessAway(chore + " failed, and is tried again until it works", e);
      }
    }
  }

  /** Logs a chore's failure, unless it is only one more sign of an outage. */
  public void logUnlessAway(String message, Throwable failure) {
    boolean expected = away || (failure instanceof DatabaseException e && e.isConnectionLost());
    LOG.log(expected ? Level.FINE : Level.WARNING, message, failure);
  }

  synchronized void noteFailure(DatabaseException failure) {
    last = new Failure(System.nanoTime(), String.valueOf(failure.getMessage()));
    if (!away) {
      away = true;
      LOG.warning("The database is away; work resumes when it returns. " + failure.getMessage());
    }
  }

  void noteSuccess() {
    if (away) {
      synchronized (this) {
        if (away) {
          away = false;
          LOG.info("The database is back");
        }
      }
    }
  }
}
