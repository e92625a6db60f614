/** Tests an application on a real node. Start at {@link org.signalbox.kit.SignalboxTest}. */
@NullMarked
package org.signalbox.kit;

import org.jspecify.annotations.NullMarked;
