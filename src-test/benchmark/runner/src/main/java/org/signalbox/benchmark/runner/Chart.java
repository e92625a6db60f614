package org.signalbox.benchmark.runner;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** The ratios that have a target, as bars in SVG. */
final class Chart {
  private static final int LEFT = 330;
  private static final int WIDTH = 760;
  private static final int ROW = 26;
  private static final int TOP = 40;
  private static final int LONGEST_BAR = 370;

  private Chart() {}

  static String of(List<Comparison> comparisons, Results results) {
    List<Comparison> rows =
        comparisons.stream()
            .filter(row -> row.target().isPresent() && results.ratio(row).isPresent())
            .toList();
    double scale =
        LONGEST_BAR
            / rows.stream()
                .mapToDouble(
                    row -> Math.max(results.ratio(row).orElseThrow(), row.target().orElseThrow()))
                .max()
                .orElse(1);
    int height = TOP + rows.size() * ROW + 10;
    String bars =
        IntStream.range(0, rows.size())
            .mapToObj(
                i ->
                    bar(
                        rows.get(i),
                        results.ratio(rows.get(i)).orElseThrow(),
                        scale,
                        TOP + i * ROW))
            .collect(joining());
    return """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$d %2$d" font-family="sans-serif" font-size="13">
        <rect width="%1$d" height="%2$d" fill="white"/>
        <text x="10" y="22" font-weight="bold">Signalbox as a multiple of its peer's speed. The black mark is the target.</text>
        %3$s</svg>
        """
        .formatted(WIDTH, height, bars);
  }

  private static String bar(Comparison row, double ratio, double scale, int top) {
    long length = Math.round(ratio * scale);
    long target = Math.round(row.target().orElseThrow() * scale);
    String label =
        "%s%s, against %s"
            .formatted(
                row.title().replace("`", ""),
                row.metric().isRate() ? "" : " " + row.metric(),
                row.peer());
    return """
        <g transform="translate(%d %d)"><text x="-8" y="14" text-anchor="end">%s</text>
        <rect width="%d" height="18" fill="%s"/><rect x="%d" y="-2" width="2" height="22"/>
        <text x="%d" y="14">%s</text></g>
        """
        .formatted(
            LEFT,
            top,
            label,
            length,
            length >= target ? "#3a7ca5" : "#e09f3e",
            target - 1,
            Math.max(length, target) + 6,
            Figures.times(ratio));
  }
}
