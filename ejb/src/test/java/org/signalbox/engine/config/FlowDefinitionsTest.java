package org.signalbox.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Joins, directories, schedules, users' JMS queues, and the destinations between them. */
class FlowDefinitionsTest extends ReaderFixture {
  private static final String FLOW =
      ORDERS
          + """
          orders.event.2 = @.Paid
          queue.Q.method = @.tick
          directory.Out.path = out
          join.J.components = a , b
          join.J.to = Directory: Out
          """;

  @Test
  void valuesAreReadAsPeopleWriteThem() {
    Configuration configuration =
        read(
            OWN,
            FLOW
                + """
                join.J.timeout = 90
                join.J.create = FIRST
                directory.In.path = data/../in
                directory.In.extensions = .csv, *.TXT
                directory.In.to = queue:Q
                """);

    JoinDefinition join = configuration.joins().get(0);
    assertThat(join.components()).containsExactly("a", "b");
    assertThat(join.timeout()).isEqualTo(Duration.ofSeconds(90));
    assertThat(join.create()).isEqualTo(JoinDefinition.Create.FIRST);
    assertThat(join.to().destination()).isEqualTo("directory:Out");
    DirectoryDefinition in = configuration.directories().get(1);
    assertThat(in.path()).isEqualTo(app.resolve("in"));
    assertThat(in.listening().extensions()).containsExactly("csv", "TXT");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          queue.Q.to = directory:Otu                     | queue.Q.to            | did you mean directory:Out
          queue.Q.to = Out                               | queue.Q.to            | queue:, function:
          queue.Q.to = queue:Q                           | queue.Q.to            | for ever
          queue.Q.to = join:J                            | queue.Q.to.instance   | is missing
          queue.Q.to = router:orders                     | queue.Q.to.event      | is missing
          queue.Q.to = directory:Out;queue.Q.to.type = x | queue.Q.to.type       | not a known key
          join.J.count = 0                               | join.J.count          | from 1
          join.J.count = #{atributes.n}                  | join.J.count          | attributes
          join.J.create = all                            | join.J.create         | aggregate, first, last
          join.J.remove = timeout                        | join.J.timeout        | is missing
          join.K.to = queue:Q                            | join.K.count          | components, a count or a condition
          directory.Out.interval = 1s                    | directory.Out.to      | is missing
          directory.W.path = C:\\temp\\new               | directory.W.path      | backslash
          directory.W.path = C:/temp                     | directory.W.path      | drive letters
          schedule.S.to = queue:Q                        | schedule.S.cron       | is missing
          schedule.S.interval = 1m                       | schedule.S.to         | is missing
          jms.L.queue = A.#                              | jms.L.queue           | wildcard
          jms.L.queue = wt.router.x;jms.L.to = queue:Q   | jms.L.queue           | consumed already
          """)
  void aMistakeIsNamedWithItsKey(String lines, String key, String message) {
    assertOnlyProblem(OWN, FLOW + lines.replace(';', '\n'), key, message);
  }
}
