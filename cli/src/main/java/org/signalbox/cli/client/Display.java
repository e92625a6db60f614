package org.signalbox.cli.client;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns any reply into lines for a terminal: values by name, and lists of objects as tables. */
public final class Display {
  private static final int WIDEST_CELL = 100;
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  /** The columns of the lists that have too many for a terminal. */
  private static final Map<Pattern, String> COLUMNS =
      Map.of(
          Pattern.compile("items|stalledItems"),
          "id queue status attempts createdAt parentId error",
          Pattern.compile("queues|.*Queues"),
          "name paused threads disabled todo ready running stalled failed done oldestWaitingSeconds waitLists",
          Pattern.compile("routers"),
          "name immediate queues todo ready failed timetable nextRelease to",
          Pattern.compile("failures"),
          "queue count cause");

  private Display() {}

  /** Control characters become the escapes that JSON has for them, so JSON stays valid. */
  public static String safe(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(
            found ->
                found
                    .group()
                    .chars()
                    .mapToObj("\\\\u%04x"::formatted)
                    .collect(Collectors.joining()));
  }

  /** Members that are null or empty are left out. */
  public static List<String> lines(JsonObject reply) {
    List<String> lines = new ArrayList<>();
    reply
        .asMap()
        .forEach(
            (name, value) -> {
              if (isText(value) && value.getAsString().contains("\n")) {
                lines.add(name + ":");
                value.getAsString().lines().forEach(line -> lines.add("  " + safe(line.strip())));
              } else if (!isTable(name, value) && !text(value).isEmpty()) {
                lines.add(name + ": " + text(value));
              }
            });
    reply
        .asMap()
        .forEach(
            (name, value) -> {
              if (isTable(name, value)) {
                if (!lines.isEmpty()) {
                  lines.add("");
                }
                lines.add(name + ":");
                lines.addAll(table(name, value.getAsJsonArray()).lines());
              }
            });
    return lines.isEmpty() ? List.of("Nothing.") : lines;
  }

  private static Table table(String name, JsonArray rows) {
    Set<String> all = rows.get(0).getAsJsonObject().keySet();
    List<String> columns =
        COLUMNS.entrySet().stream()
            .filter(chosen -> chosen.getKey().matcher(name).matches())
            .map(chosen -> List.of(chosen.getValue().split(" ")))
            .filter(all::containsAll)
            .findFirst()
            .orElse(List.copyOf(all));
    Table table = new Table(columns.stream().map(Display::heading).toArray());
    for (JsonElement row : rows) {
      table.add(columns.stream().map(column -> cell(row.getAsJsonObject().get(column))).toArray());
    }
    return table;
  }

  private static String heading(String column) {
    return column.replaceAll("[A-Z]", " $0").toUpperCase(Locale.ROOT);
  }

  private static Object cell(JsonElement value) {
    if (value instanceof JsonPrimitive primitive && primitive.isNumber()) {
      return primitive.getAsNumber();
    }
    String text = text(value);
    return text.length() > WIDEST_CELL ? text.substring(0, WIDEST_CELL - 3) + "..." : text;
  }

  private static String text(JsonElement value) {
    if (value instanceof JsonArray array && array.asList().stream().allMatch(Display::isText)) {
      return array.asList().stream().map(Display::text).collect(Collectors.joining(", "));
    }
    return value.isJsonNull() ? "" : safe(isText(value) ? value.getAsString() : value.toString());
  }

  private static boolean isText(JsonElement value) {
    return value instanceof JsonPrimitive primitive && primitive.isString();
  }

  /** A payload can have any shape, so it stays JSON. */
  private static boolean isTable(String name, JsonElement value) {
    return !name.matches("input|args|results?")
        && value instanceof JsonArray array
        && !array.isEmpty()
        && array.get(0).isJsonObject();
  }
}
