package org.signalbox.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.signalbox.RefusedException.Reason.MALFORMED;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.signalbox.RefusedException;

class ExpressionTest {
  private static final String ORDER =
      """
      {"total": 120.5, "lines": [{"sku": "a"}], "note": null}""";
  private static final Map<String, Object> ATTRIBUTES = Map.of("region", "EU", "size", 3L);

  static final class Fields {
    final int total = 120;
  }

  static final class Getters {
    public int getTotal() {
      return 120;
    }
  }

  @Test
  void readsEveryKindOfInput() {
    Expression large = Expression.condition("#{input.total > 100}");

    assertThat(
            List.of(
                new Shop.Order(120),
                new Fields(),
                new Getters(),
                Map.of("total", 120L),
                ORDER,
                ORDER.getBytes(UTF_8)))
        .allMatch(input -> large.test(input, Map.of()));
    assertThat(large.test(new Shop.Order(100), Map.of())).isFalse();
  }

  @Test
  void callsMethodsOfAClassThatIsNotPublic() {
    assertThat(Expression.condition("#{input.total() == 7}").test(new Shop.Order(7), Map.of()))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#{input.lines[0].sku == 'a'}",
        "#{attributes['region'].startsWith('E') and attributes.size == 3}",
        "#{attributes.containsKey('region')}",
        "#{has(input, 'total') and has(attributes, 'region')}",
        "#{not has(input, 'note') and not has(attributes, 'gone') and not has(input.lines, 1)}",
        "#{input.lines.stream().anyMatch(line -> line.sku == 'a')}",
        "#{input.total < Integer.MAX_VALUE and Integer.parseInt('3') == 3}",
        "#{input.contains('sku')}"
      })
  void holds(String source) {
    assertThat(Expression.condition(source).test(ORDER, ATTRIBUTES)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#{attributes.gone < 1}",
        "#{input.gone < 1}",
        "#{input.note.length < 1}",
        "#{input.lines[1] == 0}",
        "#{input.total}",
        "#{attributes.region > 1}"
      })
  void refusesRatherThanGuesses(String source) {
    RefusedException refusal =
        catchThrowableOfType(
            RefusedException.class, () -> Expression.condition(source).test(ORDER, ATTRIBUTES));

    assertThat(refusal.reason()).isEqualTo(MALFORMED);
    assertThat(refusal).hasMessageContaining(source);
  }

  @Test
  void findsNothingInAnAbsentInput() {
    assertThat(
            Expression.condition("#{empty input and not has(input, 'total')}").test(null, Map.of()))
        .isTrue();
    assertThatThrownBy(() -> Expression.condition("#{input.total < 1}").test(null, Map.of()))
        .hasMessageContaining("'total' is missing");
  }

  @Test
  void neverEvaluatesData() {
    assertThat(Expression.template("#{attributes.region}-#{input}").text("#{1 + 1}", ATTRIBUTES))
        .isEqualTo("EU-#{1 + 1}");
  }

  @Test
  void keepsConcurrentEvaluationsApart() {
    Expression echo = Expression.template("#{input.total}");

    assertThat(
            IntStream.range(0, 10_000)
                .parallel()
                .filter(n -> !echo.text(new Shop.Order(n), Map.of()).equals("" + n)))
        .isEmpty();
  }
}
