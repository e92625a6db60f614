package org.signalbox.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.init.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Writes a Maven project with a handler and its test.")
final class InitCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  Path folder = Path.of("");

  @Override
  public Integer call() throws IOException {
    Path project = folder.toAbsolutePath().normalize();
    Starter.write(project, Home.locate().path());
    Path command = Path.of(System.getProperty("signalbox.command", "signalbox"));
    System.out.printf(
        """
        Wrote a project in %1$s. Build, test and run it:
          cd %2$s
          mvn verify
          %3$s run .
        Then, in another terminal:
          cd %2$s
          %3$s call Greet world
        """,
        project, shellWord(project), shellWord(command.toAbsolutePath().normalize()));
    return 0;
  }

  private static String shellWord(Path path) {
    return RunCommand.shellWord(path.toString());
  }
}
