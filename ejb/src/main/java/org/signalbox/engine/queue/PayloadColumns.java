package org.signalbox.engine.queue;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.signalbox.engine.payload.Payload;

/** Reads a payload from its two columns, such as {@code input} and {@code input_kind}. */
public final class PayloadColumns {
  private PayloadColumns() {}

  /** Empty if the statement left the bytes out. */
  public static Optional<Payload> read(ResultSet row, String column) throws SQLException {
    byte[] bytes = row.getBytes(column);
    if (bytes == null) {
      return Optional.empty();
    }
    // Every statement selects the kind just before the bytes.
    String kind = row.getString(row.findColumn(column) - 1);
    return Optional.of(Payload.stored(Payload.Kind.valueOf(kind), bytes));
  }
}
