package org.signalbox.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion", description = "Prints a completion script for bash and zsh.")
final class CompletionCommand implements Runnable {
  @Override
  public void run() {
    System.out.print(AutoComplete.bash("signalbox", Main.commandLine()));
  }
}
