package org.signalbox.engine.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** Writes any number of things in few statements, while holding only some of them in memory. */
public final class Portions<T> {
  private static final int MOST_THINGS = 1_000;
  private static final long MOST_BYTES = 8 << 20;

  private final ToLongFunction<T> size;
  private final Consumer<List<T>> write;
  private final List<T> held = new ArrayList<>();
  private long bytes;

  public Portions(ToLongFunction<T> size, Consumer<List<T>> write) {
    this.size = size;
    this.write = write;
  }

  public void add(T thing) {
    held.add(thing);
    bytes += size.applyAsLong(thing);
    if (held.size() >= MOST_THINGS || bytes >= MOST_BYTES) {
      flush();
    }
  }

  public void flush() {
    if (!held.isEmpty()) {
      write.accept(List.copyOf(held));
      held.clear();
      bytes = 0;
    }
  }
}
