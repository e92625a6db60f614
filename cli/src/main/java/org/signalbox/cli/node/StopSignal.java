package org.signalbox.cli.node;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * The request to stop, by SIGTERM, SIGHUP or Ctrl-C.
 *
 * <p>A shutdown hook would not do: all hooks run at once, so the log, the server and the handlers'
 * libraries would close while work still drains.
 */
final class StopSignal {
  private final CountDownLatch received = new CountDownLatch(1);

  /** By reflection, because javac's warning about sun.misc.Signal cannot be suppressed. */
  StopSignal() {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      MethodHandle countDown =
          MethodHandles.publicLookup()
              .bind(received, "countDown", MethodType.methodType(void.class));
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlerType, MethodHandles.dropArguments(countDown, 0, signal));
      for (String name : List.of("TERM", "INT", "HUP")) {
        signal
            .getMethod("handle", signal, handlerType)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This JVM cannot handle signals", e);
    }
  }

  boolean isReceived() {
    return received.getCount() == 0;
  }

  boolean arrivesWithin(Duration time) throws InterruptedException {
    return received.await(time.toMillis(), TimeUnit.MILLISECONDS);
  }

  void await() throws InterruptedException {
    received.await();
  }
}
