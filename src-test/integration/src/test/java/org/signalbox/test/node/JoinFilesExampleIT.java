package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;

/** Runs {@code examples/join-files}. */
class JoinFilesExampleIT {
  private static final Path EXAMPLE = Places.CHECKOUT.resolve("examples/join-files");
  private static final String JOINED =
      """
      <XCSData>
      <ProcessComponent name="address">1,1 Some Street,Someplace,CT,06441
      2,2 Some Street,Someplace,CT,06441
      3,3 Some Street,Someplace,CT,06441
      </ProcessComponent>
      <ProcessComponent name="person">1,Tom
      2,Dick
      3,Harry
      </ProcessComponent>
      </XCSData>
      """;

  private final Path app = Places.newFolder("join-files");

  @Test
  void itJoinsTheSamplesHoweverTheyAreSaved() throws IOException {
    Files.copy(EXAMPLE.resolve("signalbox.properties"), app.resolve("signalbox.properties"));
    try (Node node = new Node().start(app)) {
      assertThat(join(text -> text)).isEqualTo(JOINED);
      assertThat(join(text -> "\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(JOINED);
      assertThat(join(text -> text.replace("Tom", "Zoë & <Tom>")))
          .isEqualTo(JOINED.replace("Tom", "Zoë &amp; &lt;Tom&gt;"));
      assertThat(node.process().output()).doesNotContain("WARNING");
    }
  }

  private String join(UnaryOperator<String> saving) throws IOException {
    Path in = Files.createDirectories(app.resolve("in"));
    for (String name : List.of("person.csv", "address.csv")) {
      Files.writeString(
          in.resolve(name),
          saving.apply(Files.readString(EXAMPLE.resolve("samples").resolve(name))));
    }
    File out = Files.createDirectories(app.resolve("out")).toFile();
    Eventually.until(() -> out.listFiles(File::isFile).length == 1);
    Path result = out.listFiles(File::isFile)[0].toPath();
    String joined = Files.readString(result);
    Files.delete(result);
    return joined;
  }
}
