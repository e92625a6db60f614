package org.signalbox.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouterReaderTest extends ReaderFixture {
  private static final String FIVE_LINES =
      """
      wt.router.1 = myRouter
      myrouter.immediate=false
      myRouter.NumberOfQueues=1
      myRouter.method=SampleClass.aSampleMethod
      myRouter.event.1=SampleEvent""";

  @Test
  void readsTheFiveLineExample() throws Exception {
    Configuration configuration = read(SHARED, FIVE_LINES);

    RouterDefinition router = configuration.routers().get(0);
    assertThat(router.name()).isEqualTo("myRouter");
    assertThat(router.events().get(0).type().getName()).isEqualTo("SampleEvent");
    assertThat(router.events().get(0).method().invoke(null, "it")).isEqualTo("saved it");
    assertThat(configuration.resolved())
        .containsEntry("myRouter.immediate", "false")
        .containsEntry("myRouter.NumOfQueues", "1")
        .containsEntry("myRouter.interval", "60s")
        .containsEntry("myRouter.threads", "1");
  }

  @ParameterizedTest
  @ValueSource(strings = {OWN, SHARED})
  void correctsTheMisspeltDeclaration(String file) {
    assertOnlyProblem(file, "W" + FIVE_LINES, "Wwt.router.1", "did you mean wt.router.1?");
  }

  @Test
  void takesTheNearestMethod() {
    List<EventRule> events =
        read(
                OWN,
                ORDERS
                    + """
        orders.event.1.class.1 = @.Order
        orders.event.2 = @$Paid
        orders.event.2.method = @.placed
        orders.event.2.class.1 = @.Order
        orders.event.2.class.2 = @.RushOrder
        orders.event.2.class.2.method = @.rush
        """)
            .routers()
            .get(0)
            .events();

    assertThat(events)
        .extracting(rule -> rule.method().getName())
        .containsExactly("handle", "placed");
    assertThat(events.stream().flatMap(rule -> rule.targets().stream()))
        .extracting(target -> target.method().getName())
        .containsExactly("handle", "placed", "rush");
  }

  @Test
  void needsAMethodAtSomeLevel() {
    String router = "wt.router.1 = orders\norders.event.1 = @.Placed\n";
    String target = router + "orders.event.1.class.1 = @.Order\n";

    assertOnlyProblem(OWN, router, "orders.event.1", "add orders.event.1.method or orders.method");
    assertOnlyProblem(OWN, target, "orders.event.1.class.1", "has no method");
    assertThat(
            read(OWN, target + "orders.event.1.class.1.method = @.placed")
                .routers()
                .get(0)
                .events()
                .get(0)
                .method())
        .isNull();
  }

  @Test
  void takesOneClassTwiceWithDifferentConditions() {
    List<EventRule> events =
        read(
                OWN,
                ORDERS
                    + """
        orders.event.1.when = #{input.total > 100}
        orders.event.2 = @.Placed
        orders.event.2.when = #{input.total <= 100}
        """)
            .routers()
            .get(0)
            .events();

    assertThat(events)
        .extracting(rule -> rule.when().test(new Shop.Order(5), Map.of()))
        .containsExactly(false, true);
  }

  @Test
  void ordersEventsByNumberNotByText() {
    String events =
        IntStream.rangeClosed(2, 11)
            .mapToObj(
                n ->
                    "orders.event.N = @.Paid\norders.event.N.when = #{input == N}\n"
                        .replace("N", "" + n))
            .collect(Collectors.joining());

    assertThat(read(OWN, ORDERS + events).routers().get(0).events().get(10).when())
        .hasToString("#{input == 11}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      orders.event.3 = @.Paid | orders.event.3 | orders.event.2 is missing
      orders.event.1.class.2 = @.Order | orders.event.1.class.2 | orders.event.1.class.1 is missing
      orders.event.2.method = @.placed | orders.event.2 | is missing
      orders.event.2 = @.Placed | orders.event.2 | conflicts with orders.event.1
      orders.event.2 = @.Order | orders.event.2 | extends org.signalbox.RoutingEvent
      orders.event.2 = com.acme.Gone | orders.event.2 | com.acme.Gone was not found
      orders.event.1.method = @.rsuh | orders.event.1.method | did you mean rush?
      orders.event.1.method = @.twice | orders.event.1.method | ambiguous
      orders.event.1.method = @.wrong | orders.event.1.method | found wrong(String, String)
      orders.event.1.method = @.tick | orders.event.1.method | found tick()
      orders.event.1.method = @.rush() | orders.event.1.method | a class and a method
      orders.event.1.when = input.total > 1 | orders.event.1.when | such as #{
      orders.event.1.when = #{input.total >} | orders.event.1.when | a valid expression
      orders.event.1.when = #{inptu.total > 1} | orders.event.1.when | did you mean input?
      orders.NumOfQueues = 2;Orders.NumberOfQueues = 3 | orders.NumOfQueues | conflicts with Orders.NumberOfQueues
      orders.NumOfQueues = 0 | orders.NumOfQueues | from 1 to 1000
      orders.immediate = yes | orders.immediate | true or false
      orders.immediate = true;orders.interval = 5s | orders.interval | conflicts with orders.immediate
      orders.cron = * * * * *;orders.interval = 5s | orders.cron | conflicts with orders.interval
      orders.cron = 0 0 2 * * * | orders.cron | five cron fields
      orders.cron = 0 0 30 2 * | orders.cron | never comes
      orders.NumOfQueue = 2 | orders.NumOfQueue | did you mean orders.NumOfQueues?
      ordrs.threads = 2 | ordrs.threads | did you mean orders.threads?
      orders.colour = red | orders.colour | expected one of attempts,
      wt.router.2 = ORDERS | wt.router.2 | declared twice
      wt.router.2 = Queue | wt.router.2 | choose another name
      wt.router.2 = a.b | wt.router.2 | a name of up to 100
      wt.router.2 = idle;idle.method = @.handle | idle.event.1 | is missing
      wt.router.3 = c;c.method = @.handle;c.event.1 = @.Paid | wt.router.3 | wt.router.2 is missing
      """)
  void explainsAMistake(String lines, String key, String message) {
    assertOnlyProblem(SHARED, ORDERS + lines.replace(';', '\n'), key, message);
  }
}
