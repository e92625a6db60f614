package org.signalbox.test.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;

/** Follows {@code docs/first-application.md}. */
class InitIT {
  private final Path project = Places.newFolder("init").resolve("my first app");

  @Test
  void theProjectPassesItsTestsAndLeavesNothingButAnApplication() {
    assertThat(init().awaitSuccess()).contains("cd '" + project + "'", "mvn verify", " run .");

    String build =
        Program.start(
                Map.of(
                    "MAVEN_OPTS",
                    "-XX:TieredStopAtLevel=1",
                    // The kit must not take the database of whoever runs the tests.
                    "SIGNALBOX_DB_URL",
                    "jdbc:postgresql://127.0.0.1:" + Places.freePort() + "/none"),
                List.of("mvn", "-B", "-f", project.toString(), "verify"))
            .awaitSuccess();

    assertThat(build).contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(project.resolve("lib").toFile().list()).containsExactly("my-first-app.jar");
    assertThat(Node.command(Map.of(), "try", "" + project, "Greetings", "you").awaitSuccess())
        .contains("Hello, you");
    Matcher folder = Pattern.compile("/\\S*signalbox-test-\\d+").matcher(build);
    assertThat(folder.find()).as(build).isTrue();
    assertThat(Path.of(folder.group())).doesNotExist();
    assertThat(ProcessHandle.allProcesses().flatMap(left -> left.info().commandLine().stream()))
        .noneMatch(command -> command.contains(folder.group()));
  }

  @Test
  void nothingIsOverwritten() throws IOException {
    Files.writeString(Files.createDirectories(project).resolve("pom.xml"), "mine");

    Program refused = init();

    assertThat(refused.awaitExit()).isOne();
    assertThat(refused.output()).contains("already has pom.xml").hasLineCount(1);
    assertThat(project.toFile().list()).containsExactly("pom.xml");
    assertThat(project.resolve("pom.xml")).hasContent("mine");
  }

  @Test
  void runWithoutAppSaysWhatToTypeInTheProject() {
    init().awaitSuccess();
    String command = Places.HOME.resolve("bin/signalbox").toString();

    Program run =
        Program.start(
            Map.of(), List.of("sh", "-c", "cd \"$0\" && exec \"$1\" run", "" + project, command));

    assertThat(run.awaitExit()).isOne();
    assertThat(run.output()).contains("signalbox run .");
  }

  private Program init() {
    return Node.command(Map.of(), "init", project.toString());
  }
}
