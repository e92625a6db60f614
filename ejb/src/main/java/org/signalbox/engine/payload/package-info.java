/** How inputs are stored, limited and bound to a handler's parameters. */
@NullMarked
package org.signalbox.engine.payload;

import org.jspecify.annotations.NullMarked;
