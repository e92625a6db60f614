/** The node as a whole: its start, its stop, its health, and the API that applications call. */
@NullMarked
package org.signalbox.engine.node;

import org.jspecify.annotations.NullMarked;
