/** Talks to a running node over HTTP. */
@NullMarked
package org.signalbox.cli.client;

import org.jspecify.annotations.NullMarked;
