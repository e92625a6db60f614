package org.signalbox.engine.config;

import jakarta.el.BeanELResolver;
import jakarta.el.ELContext;
import jakarta.el.PropertyNotFoundException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads variables and members, refusing those that are absent. It inherits method calls. */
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
}
