/** Routers, which turn events into items on their queues. */
@NullMarked
package org.signalbox.engine.router;

import org.jspecify.annotations.NullMarked;
