/** The inbound resource adapter that connects the engine to an Artemis broker. */
@NullMarked
package org.signalbox.rar;

import org.jspecify.annotations.NullMarked;
