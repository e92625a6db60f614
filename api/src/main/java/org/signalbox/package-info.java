/** The Signalbox API. Start at {@link org.signalbox.Signalbox}. */
@NullMarked
package org.signalbox;

import org.jspecify.annotations.NullMarked;
