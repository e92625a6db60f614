package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.TestApp;

/** What functions need a node of their own for: plugins, exits, stops and a small pool. */
class FunctionNodeIT {
  private static final Path APP =
      TestApp.folder(
          TestApp.functions()
              + """
              queue.Version.class = Version
              function.Version.queues = Version
              queue.Alerts.method = ~Results.same
              signalbox.notify = queue:Alerts
              signalbox.startupClasses = Version
              signalbox.shutdownClasses = Version
              signalbox.startupFunctions = Caller
              """);
  private static final Path PLUGIN = APP.resolve("plugins/version.jar");
  @AutoClose private static final Node NODE = new Node().with("SIGNALBOX_DB_CONNECTIONS", "4");

  private final Http http = NODE.http();
  private final Journal journal = new Journal(NODE.connectDb());

  @BeforeAll
  static void start() throws IOException {
    writePlugin("one");
    NODE.start(APP);
  }

  @Test
  void aNewCopyReplacesTheCodeUnlessItsJarIsBroken() throws IOException {
    Files.writeString(PLUGIN, "half a jar");
    assertThat(http.post("/api/queues/Version/new-copy", "").problem(400)).contains("version.jar");
    assertThat(http.post("/api/functions/Version/calls", "{}").body()).contains("one");

    writePlugin("two");
    http.post("/api/queues/Version/new-copy", "").expect(200);
    assertThat(http.post("/api/functions/Version/calls", "{}").body()).contains("two");
    writePlugin("one");
  }

  @Test
  void nestedCallsThatExhaustThePoolEndWithTheCause() {
    List<CompletableFuture<Http.Reply>> calls =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> http.post("/api/functions/Nest/calls", "{'input': 8}"),
                        call -> new Thread(call).start()))
            .limit(4)
            .toList();

    assertThat(calls)
        .allSatisfy(call -> assertThat(call.join().problem(500)).contains("enlarge the pool"));
  }

  @Test
  void aFailureIsNotified() {
    http.submitJob("Job", "alert 1 fail:1");

    Eventually.holds(
        () ->
            assertThat(journal.results("Alerts"))
                .anyMatch(text -> text.contains("queue Job failed")));
  }

  @Test
  void exitsRunAndARequestOutlivesAForcedStop() {
    Eventually.holds(() -> assertThat(journal.results("Caller")).isNotEmpty());
    long id =
        http.submit("/api/functions/Both/requests", "{'input': 'stop 1 run awaitGate'}").get(0);
    Eventually.until(() -> !journal.runs("stop").isEmpty());

    Node.command(Map.of(), "stop", "--force", "--data", NODE.data.toString()).awaitSuccess();
    assertThat(NODE.process().awaitExit()).isZero();
    assertThat(NODE.process().output().lines().filter(line -> line.contains("Exit of one")))
        .hasSize(2);

    assertThat(NODE.process().output())
        .containsSubsequence("Exit of one", "Exit of one", "The prices have stopped");

    Journal restarted = new Journal(NODE.start(APP).connectDb());
    restarted.openGate("stop");
    Eventually.holds(
        () ->
            assertThat(restarted.results("Agent"))
                .containsExactly("[stop done, stop 1 run awaitGate]"));
    assertThat(http.get("/api/requests/" + id).expect(200).getString("status")).isEqualTo("DONE");
  }

  private static void writePlugin(String version) throws IOException {
    Path folder = Places.newFolder("plugin");
    Path source =
        Files.writeString(
            folder.resolve("Version.java"),
            """
            public class Version {
              public static Object main(Object[] args) {
                if (!Thread.currentThread().getName().contains("Version")) {
                  System.out.println("Exit of %1$s");
                }
                return "%1$s";
              }
            }
            """
                .formatted(version));
    Files.createDirectories(PLUGIN.getParent());
    run("javac", "--release", "17", source.toString());
    run("jar", "cf", PLUGIN.toString(), "-C", folder.toString(), "Version.class");
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
