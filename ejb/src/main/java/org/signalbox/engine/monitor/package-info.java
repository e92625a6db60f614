/** Views across all features, for the console, scripts and monitoring. */
@NullMarked
package org.signalbox.engine.monitor;

import org.jspecify.annotations.NullMarked;
