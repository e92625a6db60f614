package org.signalbox.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.ear.EarWriter;
import org.signalbox.cli.ear.ExistingEar;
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

  @Option(
      names = "--into",
      paramLabel = "EAR",
      description = "Your own EAR, to a copy of which Signalbox and APP are added.")
  @Nullable Path into;

  @Override
  public Integer call() throws IOException {
    Home home = Home.locate();
    AppFolder application = AppFolder.at(app);
    Optional<ExistingEar> existing =
        Optional.ofNullable(into).map(ear -> new ExistingEar(ear, System.err::println));
    CheckReport report =
        existing.isPresent() ? existing.get().check(application, home) : application.check(home);
    report.requireValid();
    EarWriter.write(home.ear(), existing, application, report.tableClasses(), output);
    System.out.println("Wrote " + output);
    report.configuration().forEach(EarCommand::warnOfRelativePath);
    return 0;
  }

  private static void warnOfRelativePath(String key, String value) {
    if (key.matches("directory\\.[^.]+\\.(path|moveTo)") && !Path.of(value).isAbsolute()) {
      System.err.printf(
          "%s is relative, so the EAR deploys only where SIGNALBOX_APP names the application's folder.%n",
          key);
    }
  }
}
