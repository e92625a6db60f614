/** Starts and stops a node: database, broker, server and application. */
@NullMarked
package org.signalbox.cli.node;

import org.jspecify.annotations.NullMarked;
