/** Queue tables: the rows of a user's own table, as items. */
@NullMarked
package org.signalbox.engine.table;

import org.jspecify.annotations.NullMarked;
