package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.PayloadColumns;

/** Reads items' payloads and failed attempts. */
@ApplicationScoped
public class ItemContents {
  private static final int SHOWN_LENGTH = 64 << 10;

  /** A larger payload is not decoded for display. */
  private static final int DECODED_BYTES = 1 << 20;

  private static final String CONTENT =
      """
      select input_kind, substr(input, 1, most) as input, length(input) as input_length,
        args_kind, substr(args, 1, most) as args, length(args) as args_length,
        result_kind, substr(result, 1, most) as result, length(result) as result_length,
        attributes, stack_trace
      from (select ?::integer as most) m, (
        select input_kind, signalbox.whole_input(id, input) as input, args_kind, args,
          'NONE' as result_kind, ''::bytea as result,
          attributes, stack_trace from signalbox.item_by_id(?)
        union all
        select input_kind, signalbox.whole_input(id, input), args_kind, args, result_kind, result,
          attributes, stack_trace from signalbox.history where id = ?) found
      """;

  private static final String FAILURES =
      """
      select * from (select * from signalbox.failure where item_id = ? order by failed_at desc limit 50) f
      order by failed_at
      """;

  @Inject private Database database;
  @Inject private Application application;

  public ItemContent whole(long id) {
    return read(id, false);
  }

  /** With each payload cut to what a page can show. */
  public ItemContent forDisplay(long id) {
    return read(id, true);
  }

  private ItemContent read(long id, boolean cut) {
    Sql content = new Sql(CONTENT, cut ? DECODED_BYTES : Integer.MAX_VALUE - 1, id, id);
    return database.call(
        connection -> {
          List<ItemContent.Failure> failures =
              new Sql(FAILURES, id).list(connection, ItemContents::failure);
          return content.list(connection, row -> content(row, cut, failures)).stream()
              .findFirst()
              .orElseThrow(() -> Items.unknown(id));
        });
  }

  private ItemContent content(ResultSet row, boolean cut, List<ItemContent.Failure> failures)
      throws SQLException {
    String attributes = row.getString("attributes");
    String stackTrace = row.getString("stack_trace");
    List<String> truncated = new ArrayList<>();
    List<String> base64 = new ArrayList<>();
    for (String column : List.of("input", "args", "result")) {
      if (Payload.Kind.BYTES.name().equals(row.getString(column + "_kind"))) {
        base64.add(column);
      }
    }
    return new ItemContent(
        payload(row, "input", cut, truncated),
        payload(row, "args", cut, truncated),
        payload(row, "result", cut, truncated),
        attributes == null ? JsonValue.EMPTY_JSON_OBJECT : JsonText.parse(attributes),
        stackTrace == null ? JsonValue.NULL : JsonText.PROVIDER.createValue(stackTrace),
        truncated,
        base64,
        failures);
  }

  private JsonValue payload(ResultSet row, String column, boolean cut, List<String> truncated)
      throws SQLException {
    Payload read = PayloadColumns.read(row, column).orElseThrow();
    int length = row.getInt(column + "_length");
    boolean complete = read.bytes().length == length;
    JsonValue json = (complete ? read : start(read, length)).toJson(application.classes());
    if (!cut) {
      return json;
    }
    String text = json instanceof JsonString string ? string.getString() : json.toString();
    if (complete && text.length() <= SHOWN_LENGTH) {
      return json;
    }
    truncated.add(column);
    return JsonText.PROVIDER.createValue(text.substring(0, Math.min(text.length(), SHOWN_LENGTH)));
  }

  /** What can be made of a payload's first bytes. */
  private static Payload start(Payload first, int length) {
    return switch (first.kind()) {
      case NONE, TEXT, BYTES -> first;
      case JSON -> Payload.stored(Payload.Kind.TEXT, first.bytes());
      case JAVA, PARTS, RESULTS -> Payload.of(first.kind() + " payload of " + length + " bytes");
    };
  }

  private static ItemContent.Failure failure(ResultSet row) throws SQLException {
    return new ItemContent.Failure(
        row.getInt("attempt"),
        row.getObject("started_at") == null ? null : Sql.time(row, "started_at"),
        Sql.time(row, "failed_at"),
        row.getString("error"));
  }
}
