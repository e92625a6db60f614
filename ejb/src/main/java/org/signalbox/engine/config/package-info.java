/** Reads and validates an application's configuration. It needs no server. */
@NullMarked
package org.signalbox.engine.config;

import org.jspecify.annotations.NullMarked;
