/** Folders: files that come in as items, and items that go out as files. */
@NullMarked
package org.signalbox.engine.directory;

import org.jspecify.annotations.NullMarked;
