package org.signalbox.test.app;

import java.io.Serializable;
import java.util.List;
import java.util.TreeMap;
import org.signalbox.JoinPart;
import org.signalbox.Signalbox;

/** Handlers at the end of a flow. Each returns what it was given. */
public final class Results {
  private Results() {}

  static String parts(List<JoinPart> parts) {
    return parts.stream().map(part -> part.component() + "=" + part.text()).toList()
        + " "
        + attributes();
  }

  static String text(String input) {
    return input + " " + attributes();
  }

  /** Takes long enough for every thread to hold an input. */
  static String weigh(String input) throws InterruptedException {
    Thread.sleep(200);
    return "" + input.length();
  }

  static Serializable same(Serializable input) {
    return input;
  }

  private static String attributes() {
    return new TreeMap<>(Signalbox.get().currentItem().orElseThrow().attributes()).toString();
  }
}
