package org.signalbox.engine.worker;

import java.util.List;

/**
 * The items that one worker runs in one transaction.
 *
 * @param lines the lines of those items, which only this worker may touch until it is done
 */
record Task(List<Step> steps, List<Line> lines) {
  record Step(ClaimedItem item, Line line) {}

  /** Whether a group has no more claimed items, so that its next can be claimed. */
  boolean endsAGroupsLine() {
    return steps.stream().anyMatch(step -> step.item().group() != null && !step.line().hasNext());
  }
}
