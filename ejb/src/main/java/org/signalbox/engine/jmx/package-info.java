/** An MBean for every service and queue. */
@NullMarked
package org.signalbox.engine.jmx;

import org.jspecify.annotations.NullMarked;
