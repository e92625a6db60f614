/** The folders that the command works with: its own, an application's and a node's. */
@NullMarked
package org.signalbox.cli.home;

import org.jspecify.annotations.NullMarked;
