/** The archive of the JDK's and the server's classes, with which a node starts sooner. */
@NullMarked
package org.signalbox.cli.cache;

import org.jspecify.annotations.NullMarked;
