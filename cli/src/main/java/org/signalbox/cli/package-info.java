/** The {@code signalbox} command: one class for each subcommand. */
@NullMarked
package org.signalbox.cli;

import org.jspecify.annotations.NullMarked;
