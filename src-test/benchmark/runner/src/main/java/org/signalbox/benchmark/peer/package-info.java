/** The products that Signalbox is compared with, each run in a JVM of its own. */
@NullMarked
package org.signalbox.benchmark.peer;

import org.jspecify.annotations.NullMarked;
