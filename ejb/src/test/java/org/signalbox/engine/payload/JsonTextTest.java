package org.signalbox.engine.payload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.signalbox.RefusedException.Reason.MALFORMED;
import static org.signalbox.RefusedException.Reason.TOO_LARGE;

import jakarta.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

class JsonTextTest {
  private static void assertRefused(String json, Reason reason) {
    RefusedException refusal =
        catchThrowableOfType(RefusedException.class, () -> JsonText.parse(json));
    assertThat(refusal).hasMessageContaining("line 1, column");
    assertThat(refusal.reason()).isEqualTo(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{",
        "[1,]",
        "{} {}",
        "1 x",
        "{'a': 1}",
        "01",
        "NaN",
        "[1",
        "\"a",
        "{\"a\": 1, \"a\": 2}",
        "\"\\ud800\""
      })
  void refusesWhatIsNotOneValue(String json) {
    assertRefused(json, MALFORMED);
  }

  @Test
  void enforcesTheLimits() {
    assertThat(JsonText.parse("[".repeat(Limits.DEPTH) + "]".repeat(Limits.DEPTH)).asJsonArray())
        .hasSize(1);
    assertRefused("[".repeat(1_000_000), TOO_LARGE);
    assertRefused("1e999999999", TOO_LARGE);
    assertRefused("1e-99999999999999999999", TOO_LARGE);
    assertRefused("9".repeat(1_000_000), TOO_LARGE);
    assertRefused("[" + "0,".repeat(Limits.VALUES) + "0]", TOO_LARGE);
    assertThatThrownBy(
            () -> JsonText.parse(new ByteArrayInputStream(new byte[Limits.REQUEST_BYTES + 1])))
        .hasMessageContaining("larger than the limit");
  }

  @Test
  void readsOnlyUtf8() {
    assertThat(JsonText.parse("\uFEFF\"é\"".getBytes(UTF_8))).hasToString("\"é\"");
    assertThatThrownBy(() -> JsonText.parse(new byte[] {'"', (byte) 0xE9, '"'}))
        .hasMessageContaining("not UTF-8 at byte 2");
  }

  @Property(tries = 2000, seed = "1")
  void anyTextIsReadOrRefused(@ForAll("nearlyJson") String text) {
    try {
      JsonValue value = JsonText.parse(text);
      assertThat(JsonText.parse(Payload.json(value).bytes())).isEqualTo(value);
    } catch (RefusedException e) {
      assertThat(e).hasMessageContaining("JSON");
    }
  }

  @Provide
  Arbitrary<String> nearlyJson() {
    return Arbitraries.of(
            "{", "}", "[", "]", ",", ":", "\"", "\"a\"", "\\", "1", "-", ".", "e", "null", " ")
        .list()
        .ofMaxSize(8)
        .map(tokens -> String.join("", tokens));
  }

  @Property(tries = 100, seed = "1")
  void attributesComeBackUnchanged(@ForAll String name, @ForAll String text, @ForAll long number) {
    Map<String, Serializable> attributes =
        Map.of(name, new ArrayList<>(List.of(text, number, Map.of(text, true))));

    assertThat(JsonText.readMap(JsonText.write(attributes))).isEqualTo(attributes);
  }

  @Test
  void refusesAttributesThatAreNotJson() {
    Map<Serializable, String> causes =
        Map.of(
            Instant.EPOCH,
            "holds a java.time.Instant",
            Double.NaN,
            "holds NaN",
            new HashMap<>(Map.of(1, 2)),
            "string keys",
            "x".repeat(Limits.ATTRIBUTES_BYTES),
            "larger than the limit");

    causes.forEach(
        (value, cause) ->
            assertThatThrownBy(() -> JsonText.write(Map.of("a", value)))
                .hasMessageContaining(cause));
    assertThatThrownBy(() -> JsonText.readMap("{\"a\": null}"))
        .hasMessageContaining("leave it out");
  }
}
