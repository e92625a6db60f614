/** What operators see of items and queues, and what they can do to them. */
@NullMarked
package org.signalbox.engine.admin;

import org.jspecify.annotations.NullMarked;
