package org.signalbox.engine.admin;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.queue.Status;

/**
 * Which items are meant. Each part that is there narrows them.
 *
 * @param ids empty for any
 * @param from the earliest time of creation, and {@code until} the first that is too late
 * @param error text within the error, in either case
 * @param cause as {@code signalbox.cause} gives it
 */
public record ItemFilter(
    List<Long> ids,
    @Nullable String queue,
    Set<Status> statuses,
    @Nullable Instant from,
    @Nullable Instant until,
    @Nullable String key,
    @Nullable String group,
    @Nullable String error,
    @Nullable String cause,
    boolean stalled) {
  public static final Set<Status> ANY_STATUS = Set.of(Status.values());
  public static final ItemFilter ALL = of(List.of());

  public static ItemFilter of(List<Long> ids) {
    return new ItemFilter(ids, null, ANY_STATUS, null, null, null, null, null, null, false);
  }

  public static ItemFilter onQueue(String queue) {
    return new ItemFilter(List.of(), queue, ANY_STATUS, null, null, null, null, null, null, false);
  }

  public static ItemFilter stalledItems() {
    return new ItemFilter(List.of(), null, ANY_STATUS, null, null, null, null, null, null, true);
  }

  /** Only those of its items that have one of these statuses. */
  public ItemFilter among(Set<Status> allowed) {
    Set<Status> both = statuses.stream().filter(allowed::contains).collect(Collectors.toSet());
    return new ItemFilter(ids, queue, both, from, until, key, group, error, cause, stalled);
  }
}
