package org.signalbox.web;

import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.IdRange;
import org.signalbox.engine.admin.ItemFilter;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.Status;

/** Reads the query parameters that say which items are meant. */
record ItemQuery(UriInfo uri) {
  private static final int MOST_IDS = 500;
  private static final Pattern CURSOR = Pattern.compile("(\\d{1,18})\\.\\.(\\d{1,18})");

  private static final List<String> NAMES =
      List.of(
          "ids", "queue", "status", "from", "until", "key", "group", "error", "cause", "stalled",
          "before", "limit", "action", "to");

  /** A misspelt filter must not widen an action. */
  ItemQuery {
    uri.getQueryParameters()
        .forEach(
            (name, values) -> {
              if (!NAMES.contains(name) || values.size() > 1) {
                throw Query.malformed("A parameter", "one of " + NAMES + ", given once", name);
              }
            });
  }

  static @Nullable String cursor(@Nullable IdRange rest) {
    return rest == null ? null : rest.after() + ".." + rest.before();
  }

  ItemFilter filter() {
    return new ItemFilter(
        ids(),
        get("queue"),
        Query.choice("status", get("status"), Status.class)
            .map(Set::of)
            .orElse(ItemFilter.ANY_STATUS),
        Query.time("from", get("from")).orElse(null),
        Query.time("until", get("until")).orElse(null),
        get("key"),
        get("group"),
        get("error"),
        get("cause"),
        Query.flag("stalled", get("stalled")));
  }

  long before() {
    return Query.before(get("before"));
  }

  /** For an action, {@code before} can also be a {@link #cursor}. */
  IdRange range() {
    Matcher cursor = CURSOR.matcher(String.valueOf(get("before")));
    return cursor.matches()
        ? new IdRange(Long.parseLong(cursor.group(1)), Long.parseLong(cursor.group(2)))
        : IdRange.below(before());
  }

  @Nullable String get(String name) {
    String text = Query.text(uri.getQueryParameters().getFirst(name)).orElse(null);
    if (text != null && text.indexOf('\0') >= 0) {
      throw Query.malformed(name, "text without a NUL character", ErrorText.clean(text));
    }
    return text;
  }

  private List<Long> ids() {
    String text = get("ids");
    if (text == null) {
      return List.of();
    }
    List<String> ids = List.of(text.split(",", -1));
    if (ids.size() > MOST_IDS || ids.stream().anyMatch(String::isBlank)) {
      throw Query.malformed("ids", "up to " + MOST_IDS + " ids between commas", text);
    }
    return ids.stream().map(id -> Query.number("An id", id, Long.MAX_VALUE).orElseThrow()).toList();
  }
}
