package org.signalbox.engine.config;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.el.ELException;
import jakarta.el.ValueExpression;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/**
 * Jakarta EL over {@code input} and {@code attributes}. It is parsed once, and safe for concurrent
 * use. Reading something that is absent is refused, where plain EL would go on with null or 0.
 */
public final class Expression {
  private static final Pattern ONE_EXPRESSION = Pattern.compile("(?s)[#$]\\{(?!.*}.*[#$]\\{).*}");

  private final String source;
  private final ValueExpression parsed;

  private Expression(String source, Class<?> result) {
    this.source = source;
    this.parsed = ExpressionContext.parse(source, result);
  }

  /** Parses one {@code #{...}} for {@link #test}. */
  static Expression condition(String source) {
    Values.match(ONE_EXPRESSION, source, "one expression, such as #{input.total > 100}");
    return new Expression(source, Object.class);
  }

  /** Parses literal text mixed with {@code #{...}} for {@link #text}. */
  static Expression template(String source) {
    return new Expression(Values.unquoted(source), String.class);
  }

  /** Whether it may read {@code input}, which can be costly to decode. */
  public boolean usesInput() {
    return !isLiteral() && source.contains("input");
  }

  boolean isLiteral() {
    return parsed.isLiteralText();
  }

  public boolean test(@Nullable Object input, Map<String, ? extends Object> attributes) {
    Object result = evaluate(input, attributes);
    if (result instanceof Boolean answer) {
      return answer;
    }
    throw refusal("expected true or false, found " + BadValue.quote(String.valueOf(result)), null);
  }

  public String text(@Nullable Object input, Map<String, ? extends Object> attributes) {
    return Objects.toString(evaluate(input, attributes), "");
  }

  private @Nullable Object evaluate(@Nullable Object input, Map<String, ?> attributes) {
    try {
      return parsed.getValue(new ExpressionContext(input, attributes));
    } catch (ELException | RefusedException e) {
      throw refusal(String.valueOf(e.getMessage()), e);
    } catch (RuntimeException e) {
      throw refusal(e.toString(), e);
    }
  }

  private RefusedException refusal(String why, @Nullable Throwable cause) {
    return new RefusedException(
        MALFORMED, "Cannot evaluate %s: %.500s".formatted(source, why), cause);
  }

  /** The expression as it was written. */
  @Override
  public String toString() {
    return source;
  }
}
