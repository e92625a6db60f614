package org.signalbox.test.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.signalbox.engine.config.ConfigurationException;
import org.signalbox.engine.config.ConfigurationReader;
import org.signalbox.engine.config.Problem;
import org.signalbox.test.rig.Places;

/** Reads a configuration with the node's parser: by itself, or else as part of a larger one. */
final class PropertiesSnippet {
  /** What the manual's fragments take for granted. A fragment's own keys replace these. */
  private static final String SURROUNDINGS =
      """
      wt.router.1 = orders
      orders.method = com.acme.Orders.handle
      orders.event.1 = com.acme.OrderPlaced
      orders.event.2 = com.acme.OrderChanged
      queue.Charge.method = com.acme.Billing.charge
      queue.Ship.method = com.acme.Orders.ship
      queue.Chase.method = com.acme.Orders.chase
      join.Order.count = 2
      join.Order.to = queue:Ship
      table.Inbox.name = message_queue
      table.Inbox.statement = CALL process_queue(:msgid)
      """;

  private PropertiesSnippet() {}

  static void check(String text) throws IOException {
    if (!problems(text).isEmpty()) {
      String rest =
          SURROUNDINGS
              .lines()
              .filter(line -> !text.contains(line.substring(0, line.indexOf('=') + 1)))
              .collect(Collectors.joining("\n"));
      assertThat(problems(text + rest)).isEmpty();
    }
  }

  /** The classes in {@code com.acme} stand for the reader's own. Any others must exist. */
  private static List<Problem> problems(String text) throws IOException {
    Path app = Places.newFolder("snippet");
    Files.writeString(app.resolve("signalbox.properties"), text);
    try {
      ConfigurationReader.fromFolder(app, PropertiesSnippet.class.getClassLoader());
      return List.of();
    } catch (ConfigurationException e) {
      return e.problems().stream()
          .filter(
              problem -> !problem.message().matches("the class com\\.acme\\.\\S+ was not found.*"))
          .toList();
    }
  }
}
