/** A remote client of a node, over HTTP. */
@NullMarked
package org.signalbox.client;

import org.jspecify.annotations.NullMarked;
