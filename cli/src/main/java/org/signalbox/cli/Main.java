package org.signalbox.cli;

import java.io.IOException;
import org.signalbox.cli.client.Display;
import org.signalbox.cli.home.CommandException;
import org.signalbox.client.ClientException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
    name = "signalbox",
    description = "Durable background work for Jakarta EE.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.class,
    scope = ScopeType.INHERIT,
    subcommands = {
      InitCommand.class,
      RunCommand.class,
      CheckCommand.class,
      EarCommand.class,
      EmitCommand.class,
      CallCommand.class,
      LoadCommand.class,
      TryCommand.class,
      StatusCommand.class,
      ShowCommand.class,
      ItemsCommand.class,
      BulkCommand.Retry.class,
      BulkCommand.Cancel.class,
      BulkCommand.Delete.class,
      BulkCommand.Move.class,
      StopCommand.class
    })
public final class Main implements IVersionProvider {
  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    CommandLine command = new CommandLine(new Main());
    CommandLine.getCommandMethods(Operations.class, null).forEach(command::addSubcommand);
    return command
        .setExpandAtFiles(false) // an argument that starts with @ is text, not a file to read
        .setExecutionExceptionHandler(Main::report);
  }

  private static int report(Exception failure, CommandLine command, ParseResult parsed)
      throws Exception {
    if (failure instanceof ClientException refusal) {
      command.getErr().println("signalbox: " + Display.safe(String.valueOf(refusal.getMessage())));
      refusal.problems().forEach(problem -> command.getErr().println("  " + Display.safe(problem)));
    } else if (failure instanceof CommandException) {
      command.getErr().println("signalbox: " + failure.getMessage());
    } else if (failure instanceof IOException) {
      command.getErr().println("signalbox: " + failure);
    } else {
      throw failure;
    }
    return 1;
  }

  @Override
  public String[] getVersion() {
    return new String[] {"signalbox " + Main.class.getPackage().getImplementationVersion()};
  }
}
