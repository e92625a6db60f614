package org.signalbox.test.node;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Jms;

/**
 * Keeps feeding a router, a function, a queue table and a folder's join, whether or not a node
 * runs.
 */
final class MixedLoad implements AutoCloseable {
  private static final Pattern FILE = Pattern.compile("=load-file (\\d+)");
  private static final Pattern REQUEST = Pattern.compile("load-request (\\d+)");

  private final Journal journal;
  private final Jms jms;
  private final Path folder;
  private final AtomicLong rounds = new AtomicLong();
  private final ScheduledExecutorService sender = Executors.newSingleThreadScheduledExecutor();
  private final ScheduledFuture<?> sending;

  MixedLoad(Journal journal, Jms jms, Path folder) {
    this.journal = journal;
    this.jms = jms;
    this.folder = folder;
    sending = sender.scheduleWithFixedDelay(this::sendRound, 0, 50, TimeUnit.MILLISECONDS);
  }

  /** Returns once work that was sent after this call has run. */
  void awaitProgress() {
    long next = rounds.get() + 2;
    Eventually.holds(() -> assertThat(journal.effects("load-event")).contains(next));
  }

  void assertEachRanOnce() throws InterruptedException {
    assertThat(sending.isDone()).as("the sender failed").isFalse();
    sender.shutdown();
    assertThat(sender.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    List<Long> sent = LongStream.rangeClosed(1, rounds.get()).boxed().toList();
    Eventually.holds(
        () -> {
          for (String tag : List.of("load-event", "load-request", "load-row")) {
            assertThat(journal.effects(tag).stream().sorted()).as(tag).isEqualTo(sent);
          }
          assertThat(numbers("Agent", REQUEST)).as("the output agent").isEqualTo(sent);
          assertThat(numbers("Parts", FILE)).as("the joined files").isEqualTo(sent);
        });
  }

  @Override
  public void close() {
    sender.shutdownNow();
    jms.close();
  }

  private void sendRound() {
    long n = rounds.incrementAndGet();
    jms.sendTexts("wt.router.work", Stream.of("load-event " + n + " nested"));
    jms.sendTexts("signalbox.function.Both", Stream.of("load-request " + n + " insert"));
    journal.db().execute("insert into inbox (script) values (?)", "load-row " + n + " insert");
    try {
      Path draft = Files.writeString(folder.resolveSibling("draft"), "load-file " + n);
      Files.move(draft, folder.resolve("f" + n + ".txt"), ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Long> numbers(String queue, Pattern pattern) {
    return pattern
        .matcher(String.join("\n", journal.results(queue)))
        .results()
        .map(found -> Long.valueOf(found.group(1)))
        .sorted()
        .toList();
  }
}
