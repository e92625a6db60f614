/** Who is logged in, and who changed what. */
@NullMarked
package org.signalbox.engine.access;

import org.jspecify.annotations.NullMarked;
