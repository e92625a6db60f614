package org.signalbox.cli;

import java.util.List;

/** The command's own parser, for tests in other packages. */
public final class CommandLines {
  private CommandLines() {}

  /** Throws if the command would refuse these arguments. It runs nothing. */
  public static void parse(List<String> arguments) {
    Main.commandLine().parseArgs(arguments.toArray(String[]::new));
  }
}
