package org.signalbox.benchmark.runner;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/** A process that the benchmark started, and the file that its output goes to. */
record Child(Process process, Path log) {
  /** Throws while the process is not ready. */
  interface Probe {
    void run() throws IOException, SQLException, InterruptedException;
  }

  void awaitReady(Probe probe) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
    while (true) {
      try {
        probe.run();
        return;
      } catch (IOException | SQLException e) {
        if (process.waitFor(100, MILLISECONDS) || Instant.now().isAfter(deadline)) {
          throw new IOException("A server did not start. See " + log, e);
        }
      }
    }
  }

  void awaitSuccess() throws IOException, InterruptedException {
    if (process.waitFor() != 0) {
      throw new IOException("A command failed. See " + log);
    }
  }

  /** Allows time for a graceful stop, which is when a flight recording is written. */
  void stop() {
    process.destroy();
    process.onExit().completeOnTimeout(process, 1, MINUTES).join();
    process.destroyForcibly().onExit().join();
  }
}
