package org.signalbox.test.app;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Arrays;
import org.signalbox.Alert;
import org.signalbox.CurrentItem;
import org.signalbox.Signalbox;
import org.signalbox.tymeac.TymeacInterface;
import org.signalbox.tymeac.TymeacParm;

/** Handlers for functions. */
@ApplicationScoped
public class Calling {
  @Inject Signalbox signalbox;
  @Inject Effects effects;

  /** The input is {@code sync} or {@code async}, a function and its input, between commas. */
  public static Object main(Object[] args) {
    String[] words = ((String) args[0]).split(",", 3);
    TymeacInterface server = (TymeacInterface) args[1];
    TymeacParm request = new TymeacParm(words[2], words[1], 1, 1);
    return Arrays.toString(
        words[0].equals("sync") ? server.syncRequest(request) : server.asyncRequest(request));
  }

  static String agent(Object[] results) {
    return Arrays.toString(results);
  }

  /** Calls itself {@code depth} times, in a transaction that holds a connection. */
  String nest(int depth) throws Exception {
    effects.insert("nest", depth);
    return depth == 0
        ? "bottom"
        : (String) signalbox.call("Nest", depth - 1, Duration.ofSeconds(30)).results().get(0);
  }

  void observe(@Observes Alert alert) {
    signalbox.shared().put(alert.kind() + " " + alert.queue(), alert);
  }

  String alerted(String kindAndQueue) {
    return String.valueOf(signalbox.shared().containsKey(kindAndQueue));
  }

  String caller() {
    CurrentItem item = signalbox.currentItem().orElseThrow();
    return item.caller().orElse("nobody") + " " + item.deadline().isPresent();
  }
}
