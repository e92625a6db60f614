package org.signalbox.test.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.signalbox.client.FunctionClient;
import org.signalbox.client.NodeClient;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;
import org.signalbox.test.rig.TestApp;

/**
 * Runs {@code examples/join-files}, {@code examples/temperature} and a Windchill router on one
 * node. {@code TableIT} runs {@code examples/queue-table}.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SmallExamplesIT {
  private static final Path FILES = Places.CHECKOUT.resolve("examples/join-files");
  private static final Path TEMPERATURE =
      Places.CHECKOUT.resolve("examples/temperature/target/temperature-app");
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

  @AutoClose private static final Node NODE = new Node();
  private static JavaArchive windchill;
  private static Path app;

  private final Http http = NODE.http();

  @BeforeAll
  static void start() throws IOException {
    windchill = WindchillSample.compile();
    String configuration =
        WindchillSample.CONFIGURATION
            + Files.readString(FILES.resolve("signalbox.properties"))
            + Files.readString(TEMPERATURE.resolve("signalbox.properties"));
    app = TestApp.folder(windchill, "wt.properties", configuration);
    Files.createSymbolicLink(app.resolve("plugins"), TEMPERATURE.resolve("plugins"));
    NODE.start(app);
  }

  @Test
  @Order(1) // before the router's own tick
  void theWindchillRouterRunsOnceItsFirstKeyIsCorrected() {
    assertThat(http.post("/api/routers/myRouter/process", "").expect(200).getInt("released"))
        .isOne();
    NODE.process().awaitOutput("Handled the world");

    Path misprinted =
        TestApp.folder(windchill, "wt.properties", "W" + WindchillSample.CONFIGURATION);
    Program check = Node.command(Map.of(), "check", misprinted.toString());
    assertThat(check.awaitExit()).isOne();
    assertThat(check.output()).contains("Wwt.router.1", " wt.router.1");
  }

  @Test
  @Order(2) // before a failed call is logged
  void theSampleFilesAreJoinedHoweverTheyAreSaved() throws IOException {
    Node.command(Map.of(), "check", FILES.toString()).awaitSuccess();
    assertThat(join(text -> text)).isEqualTo(JOINED);
    assertThat(join(text -> "\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(JOINED);
    assertThat(join(text -> text.replace("Tom", "Zoë & <Tom>")))
        .isEqualTo(JOINED.replace("Tom", "Zoë &amp; &lt;Tom&gt;"));
    assertThat(NODE.process().output()).doesNotContain("WARNING");
  }

  @Test
  void aTemperatureIsConvertedByHttp() {
    assertThat(
            http.post("/api/functions/Convert/calls", "{'input': 212}").expect(200).get("results"))
        .hasToString("[\"100.00 C\",\"373.15 K\"]");

    http.submit("/api/functions/Convert/requests", "{'input': 32}");
    NODE.process().awaitOutput("Converted: [0.00 C, 273.15 K]");
  }

  @Test
  void aTemperatureIsConvertedByTheJavaClient() throws IOException {
    FunctionClient functions =
        new FunctionClient(new NodeClient(URI.create(http.base()), http.password()));

    assertThat(functions.call("Convert", 50, Duration.ofSeconds(20)).get("results").toString())
        .isEqualTo("[\"10.00 C\",\"283.15 K\"]");
    assertThatThrownBy(() -> functions.call("Convert", "warm", Duration.ofSeconds(20)))
        .hasMessageContaining("warm");

    long id = functions.request("Convert", 68);
    NODE.process().awaitOutput("Converted: [20.00 C, 293.15 K]");
    assertThat(functions.findRequest(id).get("status").getAsString()).isEqualTo("DONE");
  }

  @Test
  void aTemperatureIsConvertedByJms() throws JMSException {
    try (Jms jms = NODE.connectJms()) {
      Message reply = jms.ask("signalbox.function.Convert", "86", "mine");

      assertThat(reply.getBody(String.class)).contains("[\"30.00 C\",\"303.15 K\"]");
      assertThat(reply.getJMSCorrelationID()).isEqualTo("mine");
    }
    NODE.process().awaitOutput("Converted: [30.00 C, 303.15 K]");
  }

  @Test
  void aTemperatureIsConvertedByTheCommand() {
    assertThat(client("call", "Convert", "104"))
        .contains("FtoC: \"40.00 C\"", "FtoK: \"313.15 K\"");
    assertThat(client("load", "Convert", "104", "--count", "200"))
        .contains("200 calls, 0 failed", "p99");

    assertThat(client("call", "Convert", "122", "--async")).contains("Accepted as request");
    NODE.process().awaitOutput("Converted: [50.00 C, 323.15 K]");
  }

  @Test
  void aTemperatureIsConvertedWithoutAServer() {
    assertThat(Node.command(Map.of(), "try", TEMPERATURE.toString(), "FtoC", "212").awaitSuccess())
        .contains("100.00 C");
  }

  private static String client(String... arguments) {
    String[] all =
        Stream.concat(Stream.of(arguments), Stream.of("--data", NODE.data.toString()))
            .toArray(String[]::new);
    return Node.command(Map.of(), all).awaitSuccess();
  }

  private static String join(UnaryOperator<String> saving) throws IOException {
    Path in = Files.createDirectories(app.resolve("in"));
    for (String name : List.of("person.csv", "address.csv")) {
      Files.writeString(
          in.resolve(name), saving.apply(Files.readString(FILES.resolve("samples").resolve(name))));
    }
    File out = Files.createDirectories(app.resolve("out")).toFile();
    Eventually.until(() -> out.listFiles(File::isFile).length == 1);
    Path result = out.listFiles(File::isFile)[0].toPath();
    String joined = Files.readString(result);
    Files.delete(result);
    return joined;
  }
}
