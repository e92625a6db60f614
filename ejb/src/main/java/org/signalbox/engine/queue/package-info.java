/** Items and queues: accepting work, reading it and acting on it. It knows no feature. */
@NullMarked
package org.signalbox.engine.queue;

import org.jspecify.annotations.NullMarked;
