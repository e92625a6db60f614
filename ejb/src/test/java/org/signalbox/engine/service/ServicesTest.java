package org.signalbox.engine.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ServicesTest {
  private final Services services = new Services();
  private final List<String> stopped = new CopyOnWriteArrayList<>();

  @Test
  void servicesStopInReverseWhateverOneOfThemDoes() {
    Semaphore never = new Semaphore(0);
    register("first", () -> {});
    register("hangs", never::acquireUninterruptibly);
    register(
        "throws",
        () -> {
          throw new StackOverflowError();
        });
    register("last", () -> {});

    services.stopAll();
    never.release();

    assertThat(stopped).containsExactly("last", "throws", "hangs", "first");
    assertThat(services.list()).allMatch(service -> service.state() == ServiceView.State.STOPPED);
  }

  @Test
  void aNameIsRegisteredOnce() {
    register("cache", () -> {});
    assertThatThrownBy(() -> register("cache", () -> {}))
        .hasMessageContaining("'cache' is registered already");
  }

  private void register(String name, Runnable stop) {
    services.registerService(
        name,
        new EngineService() {
          @Override
          protected void stop() {
            stopped.add(name);
            stop.run();
          }

          @Override
          protected Duration timeToStop() {
            return name.equals("hangs") ? Duration.ofMillis(500) : super.timeToStop();
          }
        });
  }
}
