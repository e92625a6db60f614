/** The {@code signalbox} command: its subcommands and their options. */
@NullMarked
package org.signalbox.cli;

import org.jspecify.annotations.NullMarked;
