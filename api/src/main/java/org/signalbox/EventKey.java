package org.signalbox;

import jakarta.enterprise.util.AnnotationLiteral;
import jakarta.inject.Qualifier;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Narrows an observer to the events dispatched under one key. */
@Qualifier
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.FIELD})
public @interface EventKey {
  /** {@return the key} */
  String value();

  /** The qualifier for a key known only at run time. */
  @SuppressWarnings("BadAnnotationImplementation") // AnnotationLiteral has equals and hashCode
  final class Literal extends AnnotationLiteral<EventKey> implements EventKey {
    /** The key. */
    private final String value;

    /**
     * Makes the qualifier.
     *
     * @param value the key
     */
    public Literal(String value) {
      this.value = value;
    }

    @Override
    public String value() {
      return value;
    }
  }
}
