/** Counts and rates that stay cheap to read however large the tables are. */
@NullMarked
package org.signalbox.engine.figures;

import org.jspecify.annotations.NullMarked;
