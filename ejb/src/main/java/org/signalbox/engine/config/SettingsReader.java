package org.signalbox.engine.config;

import java.time.Duration;
import java.time.ZoneId;
import java.util.function.Function;

/** Reads {@link QueueSettings}. A queue table has names and defaults of its own for some. */
class SettingsReader {
  static final Function<String, Integer> THREADS = Values.count(QueueSettings.MOST_THREADS);
  static final Function<String, Integer> ATTEMPTS = Values.count(QueueSettings.MOST_ATTEMPTS);

  /** As they would be written. */
  record Defaults(String threads, String backoff, String holdGroup) {
    static final Defaults QUEUE = new Defaults("8", "2", "true");
    static final Defaults ROUTER = new Defaults("1", "2", "true");
  }

  final Section queue;
  final Defaults defaults;

  SettingsReader(Section queue, Defaults defaults) {
    this.queue = queue;
    this.defaults = defaults;
  }

  /** The default is UTC rather than the machine's zone, so that all nodes agree. */
  static ZoneId zone(Section section) {
    return section.get("zone", "UTC", Values::zone);
  }

  final QueueSettings read() {
    ZoneId zone = zone(queue);
    QueueSettings settings =
        new QueueSettings(
            threads(),
            attempts(),
            retryDelay(),
            queue.get("backoff", defaults.backoff(), Values::factor),
            queue.find("rate", Values::spacing).orElse(null),
            queue.find("window", text -> Window.parse(text, zone)).orElse(null),
            queue.get("batch", String.valueOf(defaultBatch()), Values.count(1_000)),
            queue.get("holdGroup", defaults.holdGroup(), Values::flag),
            Supervision.read(queue),
            queue.find("nodeGroup", Values::name).orElse(null));
    if (settings.batch() > 1 && settings.spacing() != null) {
      queue.conflict("batch", "rate", "a rate starts items one at a time");
    }
    return settings;
  }

  int threads() {
    return queue.get("threads", defaults.threads(), THREADS);
  }

  int attempts() {
    return queue.get("attempts", "3", ATTEMPTS);
  }

  Duration retryDelay() {
    return queue.get("retryDelay", "1s", Values.duration("0s"));
  }

  int defaultBatch() {
    return 1;
  }
}
