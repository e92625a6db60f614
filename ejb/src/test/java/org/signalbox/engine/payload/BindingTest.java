package org.signalbox.engine.payload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbDateFormat;
import jakarta.json.bind.annotation.JsonbProperty;
import java.io.Serializable;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.signalbox.RefusedException;

/** Public, so that JSON-B treats its public nested classes as it would an application's. */
public class BindingTest {
  private static final ClassLoader CLASSES = BindingTest.class.getClassLoader();

  public record Line(String sku, int quantity) {}

  public static class Bean {
    private long total;
    private boolean rush;

    public long getTotal() {
      return total;
    }

    public boolean isRush() {
      return rush;
    }
  }

  public static class Formatted {
    @JsonbDateFormat("dd/MM/yyyy")
    public LocalDate due;
  }

  record Hidden(@JsonbProperty("order_id") String id, int count, List<Part> parts) {}

  static class Part {
    LocalDate due;
  }

  /** Each method lends its return type to the tests. */
  interface Parameters {
    List<Line> lines();

    Map<String, Serializable> values();

    Map<String, Integer> counts();

    @SuppressWarnings("NonApiType")
    HashMap<String, Object> hashMap();
  }

  private static Type type(String name) throws NoSuchMethodException {
    return Parameters.class.getMethod(name).getGenericReturnType();
  }

  private static Object bind(String json, Type type) {
    return Payload.json(JsonText.parse(json.replace('\'', '"'))).as(type, CLASSES);
  }

  @Test
  void givesPlainValuesToAnUntypedParameter() throws Exception {
    assertThat(bind("[1, 1.5, 'a', true, null, {'k': 9223372036854775808}]", Serializable.class))
        .isEqualTo(
            Arrays.asList(
                1L,
                new BigDecimal("1.5"),
                "a",
                true,
                null,
                Map.of("k", new BigDecimal("9223372036854775808"))));
    assertThat(bind("{'a': 1}", type("values"))).isEqualTo(Map.of("a", 1L));
    assertThat(bind("{'a': 1}", type("hashMap"))).isEqualTo(Map.of("a", 1L));
  }

  @Test
  void bindsJsonToATypedParameter() throws Exception {
    assertThat(bind("[{'sku': 'a', 'quantity': 2}]", type("lines")))
        .isEqualTo(List.of(new Line("a", 2)));
    assertThat(bind("{'sku': 'a'}", Line.class)).isEqualTo(new Line("a", 0));
    assertThat(((Bean) bind("{'total': 7}", Bean.class)).getTotal()).isEqualTo(7);
    assertThat(bind("[7, 8.0, '9']", int[].class)).isEqualTo(new int[] {7, 8, 9});
    assertThat(bind("0.1", float.class)).isEqualTo(0.1f);
    assertThat(bind("'AQID'", byte[].class)).isEqualTo(new byte[] {1, 2, 3});
    assertThat(bind("'DAYS'", ChronoUnit.class)).isEqualTo(ChronoUnit.DAYS);
    assertThat(bind("{}", JsonObject.class)).isEqualTo(JsonValue.EMPTY_JSON_OBJECT);
  }

  @Test
  void followsJsonbAnnotations() {
    assertThat(((Formatted) bind("{'due': '15/01/2026'}", Formatted.class)).due)
        .isEqualTo("2026-01-15");
  }

  @Test
  void bindsClassesThatAreNotPublic() {
    Hidden hidden =
        (Hidden) bind("{'order_id': 'o1', 'parts': [{'due': '2026-01-15'}]}", Hidden.class);

    assertThat(hidden.id()).isEqualTo("o1");
    assertThat(hidden.count()).isZero();
    assertThat(hidden.parts().get(0).due).isEqualTo("2026-01-15");
  }

  @Test
  void bindsTextAndBytesThatHoldJson() {
    String json = "{\"sku\": \"é\", \"quantity\": 2}";

    assertThat(List.of(Payload.of(json), Payload.of(json.getBytes(UTF_8))))
        .allSatisfy(
            payload -> {
              assertThat(payload.as(Line.class, CLASSES)).isEqualTo(new Line("é", 2));
              assertThat(payload.as(String.class, CLASSES)).isEqualTo(json);
              assertThat(payload.as(byte[].class, CLASSES)).isEqualTo(json.getBytes(UTF_8));
            });
  }

  @Test
  void convertsJavaCollectionsAndNumbers() throws Exception {
    HashMap<String, Object> line = new HashMap<>(Map.of("sku", "a", "quantity", 2L));

    assertThat(Payload.of(line).as(Line.class, CLASSES)).isEqualTo(new Line("a", 2));
    assertThat(Payload.of(new ArrayList<>(List.of(line))).as(type("lines"), CLASSES))
        .isEqualTo(List.of(new Line("a", 2)));
    assertThat(Payload.of(new HashMap<>(Map.of("a", 2L))).as(type("counts"), CLASSES))
        .isEqualTo(Map.of("a", 2));
    assertThat(Payload.of(2).as(long.class, CLASSES)).isEqualTo(2L);
  }

  @Test
  void bindsArguments() {
    assertThat(Payload.NONE.as(Serializable[].class, CLASSES)).isEqualTo(new Serializable[0]);
    assertThat(bind("[1, 'a', null]", Serializable[].class))
        .isEqualTo(new Serializable[] {1L, "a", null});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      1.5 | int
      3000000000 | int
      1e300 | float
      null | long
      'yes' | boolean
      'ab' | char
      {'a': 1} | java.lang.String
      [1] | java.lang.String
      [1] | int
      {'a': 1} | java.util.List
      [1] | jakarta.json.JsonObject
      'a' | org.signalbox.engine.payload.BindingTest$Bean
      [] | org.signalbox.engine.payload.BindingTest$Bean
      {'total': 1.5} | org.signalbox.engine.payload.BindingTest$Bean
      {'total': [1]} | org.signalbox.engine.payload.BindingTest$Bean
      {'rush': 'yes'} | org.signalbox.engine.payload.BindingTest$Bean
      {'quantity': 3000000000} | org.signalbox.engine.payload.BindingTest$Line
      {'sku': {'a': 1}} | org.signalbox.engine.payload.BindingTest$Line
      {'count': 'many'} | org.signalbox.engine.payload.BindingTest$Hidden
      """)
  void refusesAMismatch(String json, Class<?> type) {
    assertThatThrownBy(() -> bind(json, type))
        .isInstanceOfSatisfying(
            RefusedException.class, refusal -> assertThat(refusal.reason()).isEqualTo(MALFORMED))
        .hasMessageContaining(type.getTypeName());
  }

  @Test
  void doesNotTurnOneJavaClassIntoAnother() {
    assertThatThrownBy(() -> Payload.of(Duration.ZERO).as(Line.class, CLASSES))
        .hasMessageContaining("found a java.time.Duration");
  }
}
