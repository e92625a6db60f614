package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Shop;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;
import org.signalbox.test.rig.TestApp;

class CommandIT {
  private final Node node = SharedNode.get();

  @Test
  void aHealthyStartSaysWhereThingsAreAndNothingElse() throws IOException {
    String password = node.http().password();

    assertThat(SharedNode.FIRST_OUTPUT)
        .startsWith("Signalbox is ready.")
        .contains(node.http().base())
        .doesNotContain("WARNING", password);
    assertThat(Files.readString(node.data.resolve("logs/server.0.log"))).doesNotContain(password);
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(node.data.resolve("node.properties"))))
        .isEqualTo("rw-------");
  }

  @Test
  void emitSendsAnEventAndStatusShowsTheQueues() {
    command("emit", Shop.Work.class.getName(), "command 1 insert", "--data", node.data)
        .awaitSuccess();

    Eventually.holds(() -> assertThat(SharedNode.journal().effects("command")).containsExactly(1L));
    assertThat(command("status", "--data", node.data).awaitSuccess())
        .contains("wt.router.work.3", "hourly");
    assertThat(failure("emit", "no.Such", "--data", node.data)).contains("no.Such");
  }

  @Test
  void checkPrintsTheResolvedConfiguration() {
    assertThat(command("check", SharedNode.APP).awaitSuccess())
        .containsPattern("work.threads *= *1");
  }

  @Test
  void bashCompletesCommandsAndOptions() {
    String complete =
        """
        source <("$0" completion)
        COMP_WORDS=(signalbox $1) COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) COMP_LINE="signalbox $1"
        _complete_signalbox
        echo "${COMPREPLY[@]}"
        """;
    String signalbox = Places.HOME.resolve("bin/signalbox").toString();

    assertThat(Program.run("bash", "-c", complete, signalbox, "cancel-"))
        .contains("cancel-request");
    assertThat(Program.run("bash", "-c", complete, signalbox, "run --j")).contains("--jms-port");
  }

  @Test
  void aBadConfigurationIsListedByCheckAndAtStart() {
    Path app = TestApp.folder("wt.router.2 = r\nqueue.Q.method = ~Jobs.walk\nqueue.Q.treads = 2");

    assertThat(failure("check", app)).contains("wt.router.1", "walk", "queue.Q.threads");
    assertThat(failure("run", app)).contains("wt.router.1", "walk", "queue.Q.threads");
  }

  @Test
  void aPortInUseIsNamed() {
    assertThat(failure("run", SharedNode.APP, "--port", node.port))
        .contains("" + node.port, "in use")
        .hasLineCount(1);
  }

  @Test
  void aDataFolderInUseIsNamed() {
    assertThat(
            failure(
                "run",
                SharedNode.APP,
                "--data",
                node.data,
                "--port",
                Places.freePort(),
                "--jms-port",
                Places.freePort()))
        .contains(node.data.toString(), "in use")
        .hasLineCount(1);
    assertThat(node.http().isReady()).isTrue();
  }

  @Test
  void aFailedDeploymentEndsTheNodeAndItsDatabase() {
    Path app =
        TestApp.folder(TestApp.jar().addClass(Unsatisfied.class), "signalbox.properties", "");
    try (Node broken = new Node().launch(app)) {
      assertThat(broken.process().awaitExit()).isOne();
      assertThat(broken.process().output())
          .contains("did not deploy", "Unsatisfied")
          .doesNotContain("\tat org.");
      assertThat(broken.data.resolve("database/postmaster.pid")).doesNotExist();
    }
  }

  private static String failure(Object... arguments) {
    Program program = command(arguments);
    assertThat(program.awaitExit()).as(program::output).isOne();
    return program.output();
  }

  private static Program command(Object... arguments) {
    return Node.command(
        Map.of(), Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
  }
}
