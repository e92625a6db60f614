package org.signalbox.engine.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Sql;

/** A piece of SQL, with its parameters. */
record Clause(String text, List<Object> values) {
  Clause(String text) {
    this(text, List.of());
  }

  /** The whole filter, as a test of one row of either table. */
  static Clause of(ItemFilter filter) {
    List<String> tests = new ArrayList<>();
    List<Object> values = new ArrayList<>();
    BiConsumer<String, @Nullable Object> test =
        (text, value) -> {
          if (value != null) {
            tests.add(text);
            values.add(value);
          }
        };
    test.accept("queue = ?", filter.queue());
    test.accept(
        "status = any(?)", filter.statuses().stream().map(Enum::name).toArray(String[]::new));
    test.accept("created_at >= signalbox.from_micros(?)", Sql.micros(filter.from()));
    test.accept("created_at < signalbox.from_micros(?)", Sql.micros(filter.until()));
    test.accept("key = ?", filter.key());
    test.accept("group_key = ?", filter.group());
    test.accept("strpos(lower(error), lower(?)) > 0", filter.error());
    test.accept("signalbox.cause(error) = ?", filter.cause());
    test.accept("id = any(?)", filter.ids().isEmpty() ? null : filter.ids().toArray(Long[]::new));
    return new Clause(String.join(" and ", tests), values);
  }
}
