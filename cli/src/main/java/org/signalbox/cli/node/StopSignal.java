package org.signalbox.cli.node;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * The request to stop, by SIGTERM, SIGHUP or Ctrl-C, or from the engine once it has stopped.
 *
 * <p>A shutdown hook would not do: all hooks run at once, so the log, the server and the handlers'
 * libraries would close while work still drains.
 */
final class StopSignal {
  private static final int INTERRUPTED_EXIT_CODE = 130;
  private static final Duration LOOK_AT_ENGINE = Duration.ofMillis(200);

  private final CountDownLatch received = new CountDownLatch(1);

  StopSignal() {
    handle("TERM", received::countDown);
    handle("HUP", received::countDown);
    handle("INT", this::onCtrlC);
  }

  /** The second is for a start or stop that hangs. Like kill -9, it loses no work. */
  private void onCtrlC() {
    if (isReceived()) {
      Runtime.getRuntime().halt(INTERRUPTED_EXIT_CODE);
    }
    System.out.println(" Stopping. Press Ctrl-C again to quit at once.");
    received.countDown();
  }

  /** By reflection, because javac's warning about sun.misc.Signal cannot be suppressed. */
  private static void handle(String name, Runnable action) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      MethodHandle run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(action);
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlerType, MethodHandles.dropArguments(run, 0, signal));
      signal
          .getMethod("handle", signal, handlerType)
          .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This JVM cannot handle SIG" + name, e);
    }
  }

  boolean isReceived() {
    return received.getCount() == 0;
  }

  boolean arrivesWithin(Duration time) throws InterruptedException {
    return received.await(time.toMillis(), TimeUnit.MILLISECONDS);
  }

  void await() throws InterruptedException {
    while (!arrivesWithin(LOOK_AT_ENGINE)) {
      if (Boolean.getBoolean("signalbox.stopped")) {
        received.countDown();
      }
    }
  }
}
