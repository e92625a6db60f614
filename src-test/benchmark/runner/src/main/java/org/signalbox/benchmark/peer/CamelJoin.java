package org.signalbox.benchmark.peer;

import java.util.List;
import javax.sql.DataSource;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.processor.aggregate.jdbc.PostgresAggregationRepository;
import org.jspecify.annotations.Nullable;
import org.signalbox.benchmark.driver.Driver;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;

/** Camel's aggregator on PostgreSQL. Producers call it directly, with no broker between. */
public final class CamelJoin {
  /** Counts the joins that are open, or fired and not yet confirmed. */
  public static final String UNFINISHED =
      "(select id from joined union all select id from joined_completed) unfinished";

  static final String URI = "direct:join";
  static final String INSTANCE = "instance";

  private CamelJoin() {}

  static void addRoute(RouteBuilder routes, DataSource pool) {
    for (String table : List.of("joined", "joined_completed")) {
      new JdbcTemplate(pool)
          .execute(
              "create table "
                  + table
                  + " (id text primary key, exchange bytea not null, version bigint not null)");
    }
    routes
        .from(URI)
        .aggregate(routes.header(INSTANCE), CamelJoin::append)
        .completionSize(Driver.PARTS_PER_JOIN)
        .aggregationRepository(
            new PostgresAggregationRepository(new JdbcTransactionManager(pool), "joined", pool))
        .optimisticLocking()
        .process(
            exchange ->
                List.of(exchange.getIn().getMandatoryBody(String.class).split(","))
                    .forEach(Driver::started));
  }

  /** In the body, because the repository does not store an exchange's properties. */
  private static @Nullable Exchange append(@Nullable Exchange earlier, @Nullable Exchange part) {
    if (earlier == null || part == null) {
      return earlier == null ? part : earlier;
    }
    earlier.getIn().setBody(earlier.getIn().getBody() + "," + part.getIn().getBody());
    return earlier;
  }
}
