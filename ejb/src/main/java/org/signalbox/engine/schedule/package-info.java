/** Schedules, which send work at set times. */
@NullMarked
package org.signalbox.engine.schedule;

import org.jspecify.annotations.NullMarked;
