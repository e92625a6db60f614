package org.signalbox.engine.application;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.spi.CreationalContext;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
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
    @Nullable Object[] arguments = bind(method, payloads);
    if (Modifier.isStatic(method.getModifiers())) {
      return invoke(method, null, arguments);
    }
    Bean<?> bean = beanOf(method);
    CreationalContext<?> context = beans.createCreationalContext(bean);
    try {
      return invoke(
          method, beans.getReference(bean, method.getDeclaringClass(), context), arguments);
    } finally {
      context.release();
    }
  }

  private @Nullable Object[] bind(Method method, Payload[] payloads) {
    Type[] types = method.getGenericParameterTypes();
    @Nullable Object[] arguments = new Object[types.length];
    try {
      for (int i = 0; i < types.length; i++) {
        arguments[i] = payloads[i].as(types[i], application.classes());
      }
    } catch (RefusedException e) {
      throw new PermanentFailure(
          "The input does not fit %s: %s".formatted(nameOf(method), e.getMessage()), e);
    }
    return arguments;
  }

  private static Payload invoke(
      Method method, @Nullable Object instance, @Nullable Object[] arguments) throws Throwable {
    try {
      return stored(method.invoke(instance, arguments));
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private static Payload stored(@Nullable Object result) {
    try {
      if (result instanceof JsonValue json) {
        return Payload.json(json);
      } else if (result == null || result instanceof Serializable) {
        return Payload.of((Serializable) result);
      }
    } catch (RefusedException e) {
      throw new PermanentFailure("The handler's result cannot be stored: " + e.getMessage(), e);
    }
    throw new PermanentFailure(
        "The handler's result cannot be stored: %s is not Serializable"
            .formatted(result.getClass().getName()),
        null);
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
                              .formatted(nameOf(method))));
        });
  }

  private static String nameOf(Method method) {
    return method.getDeclaringClass().getName() + "." + method.getName();
  }
}
