package org.signalbox.engine.payload;

import java.io.ByteArrayOutputStream;

/** Collects a payload, and stops the writer as soon as it passes the limit. */
final class LimitedBuffer extends ByteArrayOutputStream {
  @Override
  public synchronized void write(int value) {
    reserve(1);
    super.write(value);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    reserve(length);
    super.write(bytes, offset, length);
  }

  private void reserve(int more) {
    Limits.requireSize("The input", count + more, Limits.PAYLOAD_BYTES);
  }
}
