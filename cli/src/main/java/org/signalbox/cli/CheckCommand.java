package org.signalbox.cli;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CheckReport;
import org.signalbox.cli.home.Home;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Validates an application without a server, and prints its configuration.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(paramLabel = "APP", description = "The application's folder.")
  Path app = Path.of("");

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    CheckReport report = AppFolder.at(app).check(Home.locate());
    if (json) {
      System.out.println(
          new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(report));
    } else {
      report.requireValid();
      report.configuration().forEach((key, value) -> System.out.println(key + " = " + value));
    }
    return report.valid() ? 0 : 1;
  }
}
