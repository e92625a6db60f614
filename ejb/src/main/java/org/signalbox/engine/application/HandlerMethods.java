package org.signalbox.engine.application;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.spi.CreationalContext;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Inject;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;

/** Calls configured methods: static ones, and those of CDI beans. */
@ApplicationScoped
public class HandlerMethods {
  @Inject private BeanManager beans;
  @Inject private Application application;
  private final Map<Class<?>, Bean<?>> beanOfClass = new ConcurrentHashMap<>();

  /** Fails now, at start, if the method could not be called later. */
  public void requireCallable(Method method) {
    if (!Modifier.isStatic(method.getModifiers())) {
      beanOf(method);
    }
  }

  /**
   * Binds as many payloads as the method has parameters, and calls it. Returns its result, and
   * throws what it throws.
   */
  public Payload call(Method method, Payload... payloads) throws Throwable {
    @Nullable Object[] arguments = Invocations.bind(method, application.classes(), payloads);
    if (Modifier.isStatic(method.getModifiers())) {
      return Invocations.invoke(method, null, arguments);
    }
    Bean<?> bean = beanOf(method);
    CreationalContext<?> context = beans.createCreationalContext(bean);
    try {
      return Invocations.invoke(
          method, beans.getReference(bean, method.getDeclaringClass(), context), arguments);
    } finally {
      context.release();
    }
  }

  private Bean<?> beanOf(Method method) {
    return beanOfClass.computeIfAbsent(
        method.getDeclaringClass(),
        type -> {
          List<Bean<?>> found = List.copyOf(beans.getBeans(type));
          return found.stream()
              .filter(bean -> found.size() == 1 || bean.getBeanClass() == type)
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalStateException(
                          ("The handler %s is not static, and its class is not one CDI bean. Make"
                                  + " the method static, or the class @ApplicationScoped.")
                              .formatted(Invocations.nameOf(method))));
        });
  }
}
