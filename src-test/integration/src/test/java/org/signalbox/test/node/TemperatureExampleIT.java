package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.signalbox.client.FunctionClient;
import org.signalbox.client.NodeClient;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;

/** Runs {@code examples/temperature} from each remote client. */
class TemperatureExampleIT {
  private static final Path APP =
      Places.CHECKOUT.resolve("examples/temperature/target/temperature-app");
  @AutoClose private static final Node NODE = new Node().start(APP);

  private final Http http = NODE.http();

  @Test
  void byHttp() {
    assertThat(
            http.post("/api/functions/Convert/calls", "{'input': 212}").expect(200).get("results"))
        .hasToString("[\"100.00 C\",\"373.15 K\"]");

    http.submit("/api/functions/Convert/requests", "{'input': 32}");
    NODE.process().awaitOutput("Converted: [0.00 C, 273.15 K]");
  }

  @Test
  void byTheJavaClient() throws IOException {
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
  void byJms() throws JMSException {
    try (Jms jms = NODE.connectJms()) {
      Message reply = jms.ask("signalbox.function.Convert", "86", "mine");

      assertThat(reply.getBody(String.class)).contains("[\"30.00 C\",\"303.15 K\"]");
      assertThat(reply.getJMSCorrelationID()).isEqualTo("mine");
    }
    NODE.process().awaitOutput("Converted: [30.00 C, 303.15 K]");
  }

  @Test
  void byTheCommand() {
    assertThat(client("call", "Convert", "104"))
        .contains("FtoC: \"40.00 C\"", "FtoK: \"313.15 K\"");
    assertThat(client("load", "Convert", "104", "--count", "200"))
        .contains("200 calls, 0 failed", "p99");

    assertThat(client("call", "Convert", "122", "--async")).contains("Accepted as request");
    NODE.process().awaitOutput("Converted: [50.00 C, 323.15 K]");
  }

  @Test
  void withoutAServer() {
    assertThat(Node.command(Map.of(), "try", APP.toString(), "FtoC", "212").awaitSuccess())
        .contains("100.00 C");
  }

  private static String client(String... arguments) {
    String[] all =
        Stream.concat(Stream.of(arguments), Stream.of("--data", NODE.data.toString()))
            .toArray(String[]::new);
    return Node.command(Map.of(), all).awaitSuccess();
  }
}
