package org.signalbox;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Stereotype;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose {@code onMessage(String messageId)} processes the rows of a queue table. The
 * class is a CDI bean, and its simple name is the name of the service.
 */
@Documented
@Stereotype
@Dependent
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface QueueTask {
  /** The connection to the Signalbox database. */
  String SIGNALBOX = "jdbc/signalbox";

  /** {@return the table, written as in SQL} */
  String name();

  /** {@return the connection that looks for new rows} */
  String selectConnection() default SIGNALBOX;

  /**
   * {@return the connection on which rows are processed}
   *
   * @see Signalbox#processConnection()
   */
  String processConnection() default SIGNALBOX;

  /** {@return a column} Rows with the same value in it run one at a time, in order. */
  String defaultGrouping() default "";
}
