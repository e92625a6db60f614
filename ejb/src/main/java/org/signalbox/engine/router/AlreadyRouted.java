package org.signalbox.engine.router;

import jakarta.enterprise.util.AnnotationLiteral;
import jakarta.inject.Qualifier;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks an event that is fired only for the application's observers. */
@Qualifier
@Retention(RetentionPolicy.RUNTIME)
@interface AlreadyRouted {
  AlreadyRouted LITERAL = new Literal();

  /** The qualifier as a value. */
  @SuppressWarnings("BadAnnotationImplementation") // AnnotationLiteral has equals and hashCode
  final class Literal extends AnnotationLiteral<AlreadyRouted> implements AlreadyRouted {}
}
