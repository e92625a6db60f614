/** Starts each side in turn, times it and reports the ratios. */
@NullMarked
package org.signalbox.benchmark.runner;

import org.jspecify.annotations.NullMarked;
