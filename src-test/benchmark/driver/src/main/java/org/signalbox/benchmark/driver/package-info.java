/** The load that every side generates and counts in its own JVM. */
@NullMarked
package org.signalbox.benchmark.driver;

import org.jspecify.annotations.NullMarked;
