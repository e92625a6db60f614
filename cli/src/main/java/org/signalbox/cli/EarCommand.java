package org.signalbox.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.signalbox.cli.ear.EarWriter;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CheckReport;
import org.signalbox.cli.home.Home;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ear", description = "Writes an EAR that holds Signalbox and an application.")
final class EarCommand implements Callable<Integer> {
  @Parameters(paramLabel = "APP", description = "The application's folder.")
  Path app = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The EAR to write.")
  Path output = Path.of("");

  @Override
  public Integer call() throws IOException {
    Home home = Home.locate();
    AppFolder application = AppFolder.at(app);
    CheckReport report = application.check(home);
    report.requireValid();
    EarWriter.write(home.ear(), application, report.tableClasses(), output);
    System.out.println("Wrote " + output);
    return 0;
  }
}
