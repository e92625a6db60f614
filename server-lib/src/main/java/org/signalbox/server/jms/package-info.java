/** The contract between the resource adapter and the engine's message-driven bean. */
@NullMarked
package org.signalbox.server.jms;

import org.jspecify.annotations.NullMarked;
