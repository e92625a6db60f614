package org.signalbox.kit;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the queues that are outside their {@code window}, which no reply of the node shows. */
final class Windows {
  private static final Pattern TIME = Pattern.compile("(\\d+):(\\d+)");

  private final Launcher launcher;
  private @Nullable JsonObject configuration;

  Windows(Launcher launcher) {
    this.launcher = launcher;
  }

  boolean isClosed(String queue, Instant now) {
    JsonObject keys = configuration();
    String section = section(queue);
    ZoneId zone = ZoneId.of(Api.text(keys, section + ".zone").orElse("UTC"));
    return Api.text(keys, section + ".window")
        .filter(window -> !contains(window, LocalTime.ofInstant(now, zone)))
        .isPresent();
  }

  /** After a refresh. */
  void forget() {
    configuration = null;
  }

  private JsonObject configuration() {
    if (configuration == null) {
      try {
        configuration =
            JsonParser.parseString(launcher.check())
                .getAsJsonObject()
                .getAsJsonObject("configuration");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return configuration;
  }

  /** What the keys of the queue's settings start with. */
  private static String section(String queue) {
    return queue.contains(".")
        ? queue.replaceFirst("^wt\\.router\\.(.*)\\.\\d+$|^signalbox\\.(.*)", "$1$2")
        : "queue." + queue;
  }

  private static boolean contains(String window, LocalTime time) {
    List<LocalTime> ends =
        TIME.matcher(window)
            .results()
            .map(
                end ->
                    LocalTime.MIDNIGHT
                        .plusHours(Long.parseLong(end.group(1)))
                        .plusMinutes(Long.parseLong(end.group(2))))
            .toList();
    boolean overnight = ends.get(0).isAfter(ends.get(1));
    boolean between = time.isBefore(ends.get(0)) != time.isBefore(ends.get(1));
    return between != overnight;
  }
}
