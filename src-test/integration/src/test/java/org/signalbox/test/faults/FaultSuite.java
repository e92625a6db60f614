package org.signalbox.test.faults;

import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command behind the script {@code fault-suite}. */
@Command(
    name = "fault-suite",
    sortOptions = false,
    description = "Injects faults into three nodes under load, and checks the history.")
public final class FaultSuite implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--seed", paramLabel = "N", description = "Repeats a plan. Default: random.")
  private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  @Option(names = "--faults", paramLabel = "N", description = "Default: 7, one of each kind.")
  private int faults = Fault.Kind.values().length;

  @Option(names = "--items", paramLabel = "N", description = "The least to send. Default: 10000.")
  private int items = 10_000;

  @Option(
      names = "--soak",
      paramLabel = "MINUTES",
      description = "No faults: checks that nothing grows on one node under a light load.")
  private Integer soakMinutes;

  @Option(names = "--help", usageHelp = true, description = "Shows this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new FaultSuite()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    requireAtLeast("--faults", faults, 0);
    requireAtLeast("--items", items, 100);
    if (soakMinutes != null) {
      requireAtLeast("--soak", soakMinutes, Soak.LEAST_MINUTES);
      return Soak.run(seed, soakMinutes) ? 0 : 1;
    }
    System.err.println("Starting three nodes, with the seed " + seed);
    try (Cluster cluster = Round.newCluster()) {
      Round round = Round.play(cluster, seed, faults, items);
      System.out.print(round.summary());
      return round.violations().isEmpty() ? 0 : 1;
    }
  }

  private void requireAtLeast(String option, int value, int least) {
    if (value < least) {
      throw new ParameterException(
          spec.commandLine(), "%s must be at least %d, but is %d".formatted(option, least, value));
    }
  }
}
