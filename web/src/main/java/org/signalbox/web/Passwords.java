package org.signalbox.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/**
 * Checks passwords, and slows down an address that keeps guessing. The right password has to wait
 * too, or the delay itself would tell, unless that user has logged in from there before.
 */
@ApplicationScoped
class Passwords {
  private static final int FREE_GUESSES = 5;
  private static final int MOST_WAITING = 4;
  private static final int MOST_ADDRESSES = 10_000;
  private static final Duration DELAY = Duration.ofSeconds(1);
  private static final Duration FORGOTTEN_AFTER = Duration.ofMinutes(1);

  private record Guesses(int count, Instant last) {
    boolean areRecent() {
      return last.plus(FORGOTTEN_AFTER).isAfter(Instant.now());
    }
  }

  private record Visitor(String address, Role role) {}

  private final Map<String, Guesses> guesses = new ConcurrentHashMap<>();
  private final Set<Visitor> known = ConcurrentHashMap.newKeySet();
  private final Semaphore waiting = new Semaphore(MOST_WAITING);

  /** Refuses as {@code FULL} while too many guesses are waiting, since each holds a thread. */
  Optional<Role> check(String user, String password, String address) {
    Optional<Role> role =
        Role.ofUser(user).filter(r -> r.password().filter(own -> same(password, own)).isPresent());
    Optional<Visitor> visitor = role.map(found -> new Visitor(address, found));
    if (visitor.filter(known::contains).isPresent()) {
      return role;
    }
    Guesses earlier = guesses.get(address);
    if (earlier != null && earlier.areRecent() && earlier.count() >= FREE_GUESSES) {
      delay();
    }
    if (guesses.size() > MOST_ADDRESSES) {
      guesses.clear();
    }
    if (known.size() > MOST_ADDRESSES) {
      known.clear();
    }
    visitor.ifPresentOrElse(known::add, () -> noteGuess(address));
    return role;
  }

  /** In a time that does not depend on the secret. */
  static boolean same(String given, String secret) {
    return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
  }

  private void noteGuess(String address) {
    guesses.merge(
        address,
        new Guesses(1, Instant.now()),
        (old, one) -> old.areRecent() ? new Guesses(old.count() + 1, one.last()) : one);
  }

  private void delay() {
    if (!waiting.tryAcquire()) {
      throw new RefusedException(Reason.FULL, "Too many wrong passwords; try again in a moment");
    }
    try {
      Thread.sleep(DELAY.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      waiting.release();
    }
  }
}
