package org.signalbox.engine.config;

import jakarta.el.CompositeELResolver;
import jakarta.el.ELContext;
import jakarta.el.ELException;
import jakarta.el.ELResolver;
import jakarta.el.ExpressionFactory;
import jakarta.el.FunctionMapper;
import jakarta.el.PropertyNotWritableException;
import jakarta.el.StaticFieldELResolver;
import jakarta.el.ValueExpression;
import jakarta.el.VariableMapper;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one evaluation of an {@link Expression} can see. */
final class ExpressionContext extends ELContext {
  private static final ExpressionFactory FACTORY = ExpressionFactory.newInstance();
  private static final ELResolver RESOLVER = resolver();
  private static final FunctionMapper FUNCTIONS = new Functions();
  private static final List<String> VARIABLES = List.of("input", "attributes");

  private final Object input;
  private final Map<String, ?> attributes;
  private @Nullable VariableMapper names;

  ExpressionContext(@Nullable Object input, Map<String, ?> attributes) {
    // EL would read any property of null as null, without asking a resolver.
    this.input = input == null ? Map.of() : input;
    this.attributes = attributes;
    putContext(ExpressionContext.class, this);
    putContext(ExpressionFactory.class, FACTORY);
  }

  static ValueExpression parse(String source, Class<?> result) {
    ExpressionContext context = new ExpressionContext(null, Map.of());
    // A lambda brings names of its own, which cannot be told from misspelt ones.
    context.names = source.contains("->") ? null : new NameCheck();
    try {
      return FACTORY.createValueExpression(context, source, result);
    } catch (ELException e) {
      String cause = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw BadValue.expected(
          "a valid expression", source, cause.lines().findFirst().orElse(cause));
    }
  }

  private static ELResolver resolver() {
    CompositeELResolver resolver = new CompositeELResolver();
    resolver.add(FACTORY.getStreamELResolver());
    resolver.add(new StaticFieldELResolver());
    resolver.add(new StrictResolver());
    return resolver;
  }

  Optional<Object> variable(Object name) {
    return name.equals("input")
        ? Optional.of(input)
        : name.equals("attributes") ? Optional.of(attributes) : Optional.empty();
  }

  @Override
  public ELResolver getELResolver() {
    return RESOLVER;
  }

  @Override
  public FunctionMapper getFunctionMapper() {
    return FUNCTIONS;
  }

  @Override
  public @Nullable VariableMapper getVariableMapper() {
    return names;
  }

  /** Offers {@link Members#has}. */
  private static final class Functions extends FunctionMapper {
    @Override
    public @Nullable Method resolveFunction(String prefix, String name) {
      try {
        return prefix.isEmpty() && name.equals("has")
            ? Members.class.getMethod(name, Object.class, Object.class)
            : null;
      } catch (NoSuchMethodException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** The parser asks about each name, which is the chance to refuse a misspelt one early. */
  private static final class NameCheck extends VariableMapper {
    @Override
    public @Nullable ValueExpression resolveVariable(String name) {
      if (VARIABLES.contains(name) || name.equals("has") || isClassOfJavaLang(name)) {
        return null;
      }
      throw new ELException(
          name
              + " is not known; "
              + Spelling.suggest(name, VARIABLES).orElse("start from input or attributes"));
    }

    private static boolean isClassOfJavaLang(String name) {
      return Class.forName(Object.class.getModule(), "java.lang." + name) != null;
    }

    @Override
    public ValueExpression setVariable(String name, ValueExpression value) {
      throw new PropertyNotWritableException(name);
    }
  }
}
