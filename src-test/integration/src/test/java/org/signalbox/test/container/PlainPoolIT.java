package org.signalbox.test.container;

import static org.assertj.core.api.Assertions.assertThat;

import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;
import org.signalbox.engine.queue.Status;
import org.signalbox.test.rig.Eventually;

/** Effects still happen once on a pool that lacks the Signalbox data source class. */
class PlainPoolIT extends InContainer {
  @Deployment
  static WebArchive deployment() {
    return Micro.deployment("queue.Jobs.method = ~Jobs.run", PGSimpleDataSource.class);
  }

  @Test
  void writesOfAnAttemptThatLostItsClaimAreUndone() {
    await(signalbox.send("Jobs", "plain 1 run persist:hibernate loseClaimOnce"), Status.DONE);
    Eventually.until(() -> journal().endedRuns("plain") == 2);

    assertThat(journal().effects("plain")).containsExactly(1L);
  }
}
