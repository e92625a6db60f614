package org.signalbox.engine.config;

import jakarta.el.BeanELResolver;
import jakarta.el.ELContext;
import jakarta.el.PropertyNotFoundException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads variables and members, refusing those that are absent. */
final class StrictResolver extends BeanELResolver {
  StrictResolver() {
    super(/* isReadOnly= */ true);
  }

  @Override
  public @Nullable Object getValue(ELContext context, @Nullable Object base, Object name) {
    Optional<Object> value =
        base == null
            ? ((ExpressionContext) context.getContext(ExpressionContext.class)).variable(name)
            : Members.find(base, name);
    if (value.isPresent()) {
      context.setPropertyResolved(base, name);
      return value.get();
    }
    if (base == null) {
      return null;
    }
    throw new PropertyNotFoundException(
        "'%1$.100s' is missing or null; if it may be, test it first with has(..., '%1$.100s')"
            .formatted(name));
  }

  /** Plain EL cannot call a method of a class that is not public. */
  @Override
  public @Nullable Object invoke(
      ELContext context, Object base, Object name, Class<?>[] types, Object[] arguments) {
    if (!Modifier.isPublic(base.getClass().getModifiers())) {
      for (Method method : base.getClass().getDeclaredMethods()) {
        if (method.getName().equals(name)
            && method.getParameterCount() == arguments.length
            && method.trySetAccessible()) {
          Object[] converted = new Object[arguments.length];
          Arrays.setAll(
              converted, i -> context.convertToType(arguments[i], method.getParameterTypes()[i]));
          context.setPropertyResolved(base, name);
          return Members.read(method, base, converted);
        }
      }
    }
    return super.invoke(context, base, name, types, arguments);
  }
}
