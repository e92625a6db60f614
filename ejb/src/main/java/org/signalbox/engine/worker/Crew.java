package org.signalbox.engine.worker;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Alerts;

/** The beans that all the queues of a node share. */
@Dependent
record Crew(
    Database database,
    Outages outages,
    Membership membership,
    Recorder recorder,
    ClaimTurns turns,
    TaskRunner tasks,
    Threads threads,
    EngineConnection connection,
    Alerts alerts,
    Meter meter) {
  @Inject
  Crew {}
}
