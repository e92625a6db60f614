package org.signalbox.engine.monitor;

import java.util.StringJoiner;

/** Writes the Prometheus text format. Samples belong to the family that was last begun. */
final class Exposition {
  private final StringBuilder text = new StringBuilder();
  private String family = "";

  void family(String name, String type, String help) {
    family = "signalbox_" + name;
    text.append("# HELP %1$s %2$s\n# TYPE %1$s %3$s\n".formatted(family, help, type));
  }

  /** Each label is a name, and then its value. */
  void sample(Number value, String... labels) {
    sample("", value, labels);
  }

  void sample(String suffix, Number value, String... labels) {
    StringJoiner pairs = new StringJoiner(",", "{", "}").setEmptyValue("");
    for (int i = 0; i < labels.length; i += 2) {
      String escaped =
          labels[i + 1].replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
      pairs.add(labels[i] + "=\"" + escaped + '"');
    }
    text.append(family).append(suffix).append(pairs).append(' ').append(value).append('\n');
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
