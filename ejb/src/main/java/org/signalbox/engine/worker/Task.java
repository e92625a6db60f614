package org.signalbox.engine.worker;

import java.util.List;

/**
 * The items that one worker runs in one transaction.
 *
 * @param lines the lines of those items, which only this worker may touch until it is done
 */
record Task(List<Step> steps, List<Line> lines) {
  record Step(ClaimedItem item, Line line) {}
}
