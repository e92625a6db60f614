/** Tymeac's client interface, as a thin adapter over {@link org.signalbox.Signalbox}. */
@NullMarked
package org.signalbox.tymeac;

import org.jspecify.annotations.NullMarked;
