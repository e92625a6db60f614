package org.signalbox.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmitCommandTest {
  @ParameterizedTest
  @ValueSource(strings = {"teapot", "007", "42", "true", "", " ", "{a: 1}", "[1] x", "@pom.xml"})
  void sendsAnythingButAnObjectArrayOrQuotedStringAsText(String target) {
    assertThat(body(target).get("target")).isEqualTo(new JsonPrimitive(target));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"total\":1.10,\"note\":null}", "[12345678901234567890]", "\"42\""})
  void sendsJsonAsWritten(String target) {
    assertThat(body(target).get("target")).hasToString(target);
  }

  @Test
  void sendsANumberWhenAsked() {
    assertThat(body("--json-target", "42").get("target")).hasToString("42");
  }

  @Test
  void sendsOnlyTheOptionsGiven() {
    assertThat(body("--key", "k", "--priority", "1", "--args", "[1]"))
        .hasToString("{\"event\":\"Placed\",\"key\":\"k\",\"priority\":1,\"args\":[1]}");
  }

  @Test
  void refusesArgumentsThatAreNotJson() {
    assertThatThrownBy(() -> body("--args", "[a]")).hasMessage("--args is not JSON: [a]");
  }

  private static JsonObject body(String... arguments) {
    String[] line =
        Stream.concat(Stream.of("emit", "Placed"), Stream.of(arguments)).toArray(String[]::new);
    Object command = Main.commandLine(line).parseArgs(line).subcommand().commandSpec().userObject();
    return ((EmitCommand) command).body();
  }
}
