package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.signalbox.RuntimeInfo;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.worker.Dispatcher;

/** What an application sees of the node that it runs on. */
@ApplicationScoped
class Overview {
  @Inject private Lifecycle lifecycle;
  @Inject private Membership membership;
  @Inject private Application application;
  @Inject private Dispatcher dispatcher;

  RuntimeInfo runtime() {
    List<String> functions =
        application.configuration().functions().stream().map(FunctionDefinition::name).toList();
    return new RuntimeInfo(
        lifecycle.startedAt(),
        lifecycle.isStopping(),
        membership.liveNodes(),
        functions,
        dispatcher.statistics());
  }
}
