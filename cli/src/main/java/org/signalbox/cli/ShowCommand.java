package org.signalbox.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.client.ApiPath;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "show", description = "Shows one of the console's views.", sortOptions = false)
final class ShowCommand implements Callable<Integer> {
  /** Each view's paths, which differ in how many arguments they take. */
  enum View {
    ATTENTION("attention"),
    QUEUES("queues", "queues/%s"),
    ROUTERS("routers"),
    FUNCTIONS("functions"),
    REQUESTS("requests", "functions/%s/requests"),
    REQUEST("requests/%s"),
    JOINS("joins", "joins/%s/instances", "joins/%s/instances/%s"),
    TABLES("tables"),
    SCHEDULES("schedules"),
    SERVICES("services"),
    NODES("nodes"),
    FLOW("flow"),
    SERIES("series", "series?queue=%s"),
    AUDIT("audit"),
    ITEM("items/%s"),
    LINEAGE("items/%s/lineage");

    private final String paths;

    View(String... paths) {
      this.paths = String.join(" ", paths);
    }

    Optional<String> path(int arguments) {
      return Stream.of(paths.split(" "))
          .filter(path -> path.chars().filter(c -> c == '%').count() == arguments)
          .findFirst();
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "VIEW", description = "${COMPLETION-CANDIDATES}.")
  View view = View.ATTENTION;

  @Parameters(
      index = "1..*",
      paramLabel = "NAME",
      description =
          "An id for item, lineage and request. To narrow the view: a queue for queues and series, a function for requests, a join and then an instance for joins.")
  List<String> names = new ArrayList<>();

  @Option(names = "--next", paramLabel = "VALUE", description = "The last page's 'next'.")
  @Nullable String next;

  @Mixin ClientOptions client;

  @Override
  public Integer call() throws IOException {
    String wrong = "The view %s does not take %d names or ids.".formatted(view, names.size());
    String template =
        view.path(names.size())
            .orElseThrow(() -> new ParameterException(spec.commandLine(), wrong));
    ApiPath path =
        ApiPath.of(template, names.toArray())
            .with(view == View.JOINS ? "after" : "before", next)
            .with("display", (view == View.ITEM && !client.json) ? true : null);
    client.print(client.connect().get(path.text()));
    return 0;
  }
}
