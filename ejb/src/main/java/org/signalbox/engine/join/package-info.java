/** Joins, which wait for parts and then fire once. */
@NullMarked
package org.signalbox.engine.join;

import org.jspecify.annotations.NullMarked;
