package org.signalbox.cli.isolated;

import java.nio.file.Path;
import org.signalbox.cli.home.CheckReport;
import org.signalbox.engine.config.ConfigurationException;
import org.signalbox.engine.config.ConfigurationReader;

/** Reads an application's configuration as the engine will. */
public final class EngineCheck implements CheckReport.Check {
  @Override
  public CheckReport check(Path app) {
    try {
      return CheckReport.valid(
          ConfigurationReader.fromFolder(app, getClass().getClassLoader()).shown());
    } catch (ConfigurationException e) {
      return CheckReport.invalid(
          e.problems().stream()
              .map(problem -> new CheckReport.Problem(problem.key(), problem.message()))
              .toList());
    }
  }
}
