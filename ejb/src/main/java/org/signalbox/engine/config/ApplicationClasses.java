package org.signalbox.engine.config;

import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the classes and methods that a configuration names, without initialising any. */
final class ApplicationClasses {
  private static final String NAME = "[\\p{javaJavaIdentifierPart}.&&[^\\p{C}]]+";
  private static final Pattern CLASS = Pattern.compile(NAME);
  private static final Pattern METHOD =
      Pattern.compile("(" + NAME + ")\\.(\\p{javaJavaIdentifierPart}+)");

  private final ClassLoader loader;

  ApplicationClasses(ClassLoader loader) {
    this.loader = loader;
  }

  /** A nested class may be written with a dot or a dollar sign. */
  Class<?> load(String name) {
    Values.match(CLASS, name, "a class name, such as com.acme.Order");
    StringBuilder binaryName = new StringBuilder(name);
    while (true) {
      try {
        return Class.forName(binaryName.toString(), false, loader);
      } catch (ClassNotFoundException e) {
        int dot = binaryName.lastIndexOf(".");
        if (dot < 0) {
          throw new BadValue(
              "the class "
                  + name
                  + " was not found; check its name and package, and that its jar is in the application's lib folder");
        }
        binaryName.setCharAt(dot, '$');
      } catch (LinkageError e) {
        throw unusable(name, e);
      }
    }
  }

  /** The accessible method that {@code com.acme.Orders.handle} names. */
  Method method(String reference, Signature signature) {
    Matcher parts =
        Values.match(METHOD, reference, "a class and a method, such as com.acme.Orders.handle");
    Class<?> type = load(parts.group(1));
    try {
      Method method = choose(type, parts.group(2), signature);
      if (!Modifier.isStatic(method.getModifiers())) {
        requireBeanMethod(type, method);
      }
      method.setAccessible(true);
      return method;
    } catch (LinkageError | InaccessibleObjectException e) {
      throw unusable(type.getName(), e);
    }
  }

  private static Method choose(Class<?> type, String name, Signature signature) {
    List<Method> all = methodsOf(type);
    List<Method> named = all.stream().filter(method -> method.getName().equals(name)).toList();
    if (named.isEmpty()) {
      throw new BadValue(
          type.getName()
              + " has no method "
              + BadValue.visible(name)
              + Spelling.suggest(name, all.stream().map(Method::getName).toList())
                  .map(hint -> "; " + hint)
                  .orElse(""));
    }
    List<Method> fitting = named.stream().filter(signature::fits).toList();
    if (fitting.isEmpty()) {
      throw new BadValue(
          "expected a method with " + signature.description() + ", found " + describe(named));
    }
    Class<?> nearest = fitting.get(0).getDeclaringClass();
    List<Method> overloads =
        fitting.stream().filter(method -> method.getDeclaringClass() == nearest).toList();
    if (overloads.size() > 1) {
      throw new BadValue(
          "the name is ambiguous between " + describe(overloads) + "; rename all but one");
    }
    return overloads.get(0);
  }

  /** The class's own methods, then those of its superclasses, nearest first. */
  private static List<Method> methodsOf(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> owner = type;
        owner != null && owner != Object.class;
        owner = owner.getSuperclass()) {
      Arrays.stream(owner.getDeclaredMethods())
          .filter(method -> !method.isSynthetic())
          .forEach(methods::add);
    }
    return methods;
  }

  /** Only the container knows its beans; this refuses what cannot work in any. */
  private static void requireBeanMethod(Class<?> type, Method method) {
    String instanceMethod = describe(List.of(method)) + " is not static, and ";
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    boolean plain = !Modifier.isAbstract(type.getModifiers()) && type.getAnnotations().length == 0;
    if (inner || plain || type.isEnum()) {
      throw new BadValue(
          instanceMethod
              + type.getName()
              + " is no CDI bean; make the method static, or the class a bean, for example with @ApplicationScoped");
    }
    if (Modifier.isPrivate(method.getModifiers())) {
      throw new BadValue(
          instanceMethod
              + "a bean's proxy does not pass on calls of a private method; remove private");
    }
    if (method.getDeclaringClass() != type) {
      throw new BadValue(
          instanceMethod
              + "is inherited from "
              + method.getDeclaringClass().getName()
              + ", which could be another bean; override it in "
              + type.getName());
    }
  }

  private static String describe(List<Method> methods) {
    return methods.stream()
        .map(
            method ->
                Arrays.stream(method.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(Collectors.joining(", ", method.getName() + "(", ")")))
        .sorted()
        .collect(Collectors.joining(" and "));
  }

  private static BadValue unusable(String name, Throwable cause) {
    String advice =
        cause instanceof NoClassDefFoundError
            ? "; add the jar that it needs to the application's lib folder"
            : "";
    return new BadValue("the class " + name + " cannot be used: " + cause + advice);
  }
}
