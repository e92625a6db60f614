package org.signalbox.cli;

import com.google.gson.Gson;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.signalbox.cli.client.Display;
import org.signalbox.cli.client.Load;
import org.signalbox.cli.home.CommandException;
import org.signalbox.client.FunctionClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "load", description = "Calls a function many times.", sortOptions = false)
final class LoadCommand implements Callable<Integer> {
  private static final int MOST_CALLS = 10_000_000;
  private static final int MOST_THREADS = 1_000;

  @Mixin CallOptions call;

  @Option(names = "--count", paramLabel = "N", description = "How many calls (1000).")
  int count = 1_000;

  @Option(names = "--threads", paramLabel = "N", description = "How many at once (16).")
  int threads = 16;

  @Mixin ClientOptions client;

  @Override
  public Integer call() throws IOException, InterruptedException {
    requireUpTo("--count", count, MOST_CALLS);
    requireUpTo("--threads", threads, MOST_THREADS);
    // By default the JDK keeps only five connections alive.
    System.setProperty("http.maxConnections", String.valueOf(threads));
    FunctionClient functions = new FunctionClient(client.connect());
    Load.Report report =
        new Load(() -> call.call(functions), count)
            .run(threads, ended -> System.err.println(ended + " of " + count));
    System.out.println(client.json ? new Gson().toJson(report) : describe(report));
    if (report.failed() > 0) {
      throw new CommandException(
          "The first failure: " + Display.safe(String.valueOf(report.firstError())));
    }
    return 0;
  }

  private static void requireUpTo(String option, int value, int most) {
    if (value < 1 || value > most) {
      throw new CommandException(option + " must be from 1 to " + most + ".");
    }
  }

  private static String describe(Load.Report report) {
    return String.format(
        Locale.ROOT,
        "%d calls, %d failed, %.0f a second%np50 %.1f ms, p90 %.1f ms, p99 %.1f ms, max %.1f ms",
        report.calls(),
        report.failed(),
        report.perSecond(),
        report.p50(),
        report.p90(),
        report.p99(),
        report.max());
  }
}
