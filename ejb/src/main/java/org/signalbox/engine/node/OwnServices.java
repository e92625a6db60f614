package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Changes;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.jms.BrokerLink;
import org.signalbox.engine.service.EngineService;
import org.signalbox.engine.service.Services;
import org.signalbox.engine.worker.Engine;

/** Signalbox's own parts, as services. They stop before those that the application began with. */
@ApplicationScoped
class OwnServices {
  @Inject private Services services;
  @Inject private Reconfiguration reconfiguration;
  @Inject private Application application;
  @Inject private Engine engine;
  @Inject private Exits exits;
  @Inject private Outages outages;
  @Inject private BrokerLink broker;

  void register() {
    services.registerService(Services.CONFIG, new Config());
    services.registerService("signalbox.database", reporting(outages::current));
    services.registerService(Services.WORKERS, new Workers());
    services.registerService("signalbox.broker", reporting(broker::problem));
  }

  private static EngineService reporting(Supplier<Optional<String>> problem) {
    return new EngineService() {
      @Override
      protected Optional<String> problem() {
        return problem.get();
      }
    };
  }

  private final class Config extends EngineService {

    @Override
    protected boolean refreshable() {
      return true;
    }

    @Override
    protected Changes refresh(Runnable askOthers) {
      return reconfiguration.followFile(askOthers);
    }
  }

  private final class Workers extends EngineService {
    @Override
    protected boolean refreshable() {
      return true;
    }

    @Override
    protected void doRefresh() {
      reconfiguration.followStoredThreads();
    }

    @Override
    protected void stop() throws InterruptedException {
      engine.stop();
      exits.stopped();
    }

    @Override
    protected Duration timeToStop() {
      return application.configuration().node().grace().plus(Duration.ofMinutes(1));
    }
  }
}
