/** The benchmark's Signalbox application. */
@NullMarked
package org.signalbox.benchmark.app;

import org.jspecify.annotations.NullMarked;
