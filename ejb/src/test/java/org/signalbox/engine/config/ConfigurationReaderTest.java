package org.signalbox.engine.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationReaderTest extends ReaderFixture {
  @Test
  void needsExactlyOneFile() {
    assertThatThrownBy(() -> ConfigurationReader.fromFolder(app, Shop.class.getClassLoader()))
        .hasMessageContaining("found neither");
    read(OWN, ORDERS);
    assertThatThrownBy(() -> read(SHARED, ORDERS)).hasMessageContaining("found both");
  }

  @Test
  void listsEveryProblem() {
    assertThatThrownBy(
            () -> read(OWN, ORDERS + "orders.threads = x\nsignalbox.grace = y\nother = z"))
        .hasMessageContainingAll("orders.threads: ", "signalbox.grace: ", "other: ");
  }

  @Test
  void leavesOtherProductsKeysAloneInASharedFile() {
    Configuration configuration =
        read(
            SHARED,
            ORDERS
                + """
        wt.home = $(nowhere)
        wt.home = again
        wt.queue.max = 4
        wt.services.service.1 = a,\\
          b=c
        users.method = ldap
        jms.url = elsewhere
        orders.threads = $(wt.queue.max)
        """);

    assertThat(configuration.resolved())
        .containsEntry("orders.threads", "4")
        .doesNotContainKey("wt.home");
  }

  @Test
  void allowsAnExtraKeyInItsOwnFileOnlyForSubstitution() {
    String text = "shop = @\nticker = $(shop).tick\nqueue.Q.method = $(ticker)\n";

    assertThat(read(OWN, text).queues().get(0).method().getName()).isEqualTo("tick");
    assertOnlyProblem(OWN, text + "spare = 1", "spare", "not a known key");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      orders.threads = $(a);a = $(b);b = $(a) | a -> b -> a
      orders.threads = $(size);sise = 1 | did you mean sise?
      orders.threads = $(size | to close $(
      orders.threads = $(a);a = 1;a = 2 | conflicts with a = "2"
      orders.threads = 1;orders.threads = 2 | conflicts with orders.threads = "2"
      orders.threads = C:\\temp | a backslash starts an escape
      wt.home = C:\\ptc\\;orders.threads = 2 | that line ends in a backslash
      """)
  void explainsAValueThatCannotBeRead(String lines, String message) {
    assertOnlyProblem(SHARED, ORDERS + lines.replace(';', '\n'), "orders.threads", message);
  }

  @Test
  void refusesASubstitutionThatExplodes() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(n -> "k%s = $(k%2$s)$(k%2$s)\n".formatted(n, n + 1))
            .collect(Collectors.joining());

    assertOnlyProblem(
        SHARED,
        ORDERS + doubling + "k40 = 1\norders.threads = $(k0)",
        "orders.threads",
        "longer than");
  }
}
