package org.signalbox.cli;

import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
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
    scope = ScopeType.INHERIT)
public final class Main implements IVersionProvider {
  private static final List<Class<?>> COMMANDS =
      List.of(
          InitCommand.class,
          RunCommand.class,
          CheckCommand.class,
          EarCommand.class,
          EmitCommand.class,
          CallCommand.class,
          LoadCommand.class,
          TryCommand.class,
          ShowCommand.class,
          ItemsCommand.class,
          BulkCommand.Retry.class,
          BulkCommand.Cancel.class,
          BulkCommand.Delete.class,
          BulkCommand.Move.class,
          CompletionCommand.class);

  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine(args).execute(args));
  }

  /** Knows only the command that the arguments name, if any: picocli is slow to read them all. */
  static CommandLine commandLine(String... args) {
    String name = args.length == 0 ? "" : args[0];
    List<AnnotatedElement> all = new ArrayList<>(COMMANDS);
    all.addAll(CommandLine.getCommandMethods(Operations.class, null));
    List<AnnotatedElement> named =
        all.stream().filter(one -> one.getAnnotation(Command.class).name().equals(name)).toList();
    CommandLine command = new CommandLine(new Main());
    (named.isEmpty() ? all : named).forEach(command::addSubcommand);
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
