/** The pool's data source, which lets a completion share its handler's commit. */
@NullMarked
package org.signalbox.server.jdbc;

import org.jspecify.annotations.NullMarked;
