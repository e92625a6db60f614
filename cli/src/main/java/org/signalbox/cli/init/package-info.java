/** The starter project that {@code signalbox init} writes. */
@NullMarked
package org.signalbox.cli.init;

import org.jspecify.annotations.NullMarked;
