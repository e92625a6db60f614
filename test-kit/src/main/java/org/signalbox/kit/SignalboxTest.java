package org.signalbox.kit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.ResourceLock;

/**
 * Gives a class's constructor and methods a {@link TestNode} parameter. All tests of one
 * application share a node and its clock, so they take turns.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(NodeExtension.class)
@ResourceLock("org.signalbox.kit")
public @interface SignalboxTest {
  /** The APP folder, from the tests' working folder. */
  String value() default ".";
}
