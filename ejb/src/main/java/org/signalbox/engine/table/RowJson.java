package org.signalbox.engine.table;

import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.sql.Blob;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import org.signalbox.engine.payload.JsonText;

/** A table's row as a JSON object, with a member for each column. */
final class RowJson {
  private RowJson() {}

  static JsonObject of(ResultSet row) throws SQLException {
    ResultSetMetaData columns = row.getMetaData();
    JsonObjectBuilder json = JsonText.BUILDERS.createObjectBuilder();
    for (int i = 1; i <= columns.getColumnCount(); i++) {
      json.add(columns.getColumnLabel(i), value(row, i, columns.getColumnTypeName(i)));
    }
    return json.build();
  }

  private static JsonValue value(ResultSet row, int column, String type) throws SQLException {
    Object value = row.getObject(column);
    if (value == null) {
      return JsonValue.NULL;
    } else if (value instanceof Boolean flag) {
      return flag ? JsonValue.TRUE : JsonValue.FALSE;
    } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return JsonText.PROVIDER.createValue(new BigDecimal(number.toString()));
    } else if (value instanceof byte[] || value instanceof Blob) {
      return text(Base64.getEncoder().encodeToString(row.getBytes(column)));
    } else if (value instanceof Timestamp time) {
      return text(
          type.equals("timestamptz")
              ? time.toInstant().toString()
              : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                  row.getObject(column, LocalDateTime.class)));
    }
    return type.matches("(?i)jsonb?")
        ? JsonText.parse(row.getString(column))
        : text(row.getString(column));
  }

  private static JsonValue text(String text) {
    return JsonText.PROVIDER.createValue(text);
  }
}
