package org.signalbox.engine.admin;

/** The ids above {@code after} and below {@code before}. */
public record IdRange(long after, long before) {
  public static IdRange below(long before) {
    return new IdRange(0, before);
  }

  IdRange within(IdRange other) {
    return new IdRange(Math.max(after, other.after), Math.min(before, other.before));
  }
}
