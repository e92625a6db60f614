/** Connections, transactions and the schema of the Signalbox database. */
@NullMarked
package org.signalbox.engine.database;

import org.jspecify.annotations.NullMarked;
