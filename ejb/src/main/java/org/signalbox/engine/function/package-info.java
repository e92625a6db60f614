/** Functions: one input to several queues, and all their answers. */
@NullMarked
package org.signalbox.engine.function;

import org.jspecify.annotations.NullMarked;
