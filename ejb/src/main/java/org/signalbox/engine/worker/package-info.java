/** Running items: claiming them, calling their handlers and recording what happened. */
@NullMarked
package org.signalbox.engine.worker;

import org.jspecify.annotations.NullMarked;
