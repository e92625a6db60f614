package org.signalbox.cli.client;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Columns of text, aligned left, and of numbers, aligned right. */
final class Table {
  private final List<List<Object>> rows = new ArrayList<>();

  Table(Object... headings) {
    add(headings);
  }

  void add(Object... cells) {
    rows.add(List.of(cells));
  }

  List<String> lines() {
    String format =
        IntStream.range(0, rows.get(0).size()).mapToObj(this::format).collect(joining("  "));
    return rows.stream().map(row -> format.formatted(row.toArray()).stripTrailing()).toList();
  }

  private String format(int column) {
    int width = rows.stream().mapToInt(row -> row.get(column).toString().length()).max().orElse(1);
    boolean numeric = rows.stream().anyMatch(row -> row.get(column) instanceof Number);
    return (numeric ? "%" : "%-") + width + "s";
  }
}
