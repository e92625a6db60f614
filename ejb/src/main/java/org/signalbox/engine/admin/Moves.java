package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.WaitLists;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.NamedQueues;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;

/** Knows which queue can run which item, and moves items there. */
@ApplicationScoped
class Moves {
  /** Their items are plain inputs, which a named queue can take over once their own is gone. */
  private static final Set<String> PLAIN_KINDS = Set.of("directory", "jms", "join");

  @Inject private Catalog catalog;
  @Inject private Queues queues;
  @Inject private Application application;

  QueueSpec target(@Nullable String name) {
    if (name == null) {
      throw new RefusedException(Reason.MALFORMED, "A move needs `to`, the name of a queue");
    }
    QueueSpec queue = queues.configured(name);
    if (!takesMoves(queue)) {
      throw new RefusedException(
          Reason.CONFLICT, "Nothing can be moved to the built-in queue " + name);
    }
    return queue;
  }

  List<String> targets(ItemState item) {
    return catalog.queues().stream()
        .filter(queue -> takesMoves(queue) && refusal(item, queue).isEmpty())
        .map(QueueSpec::name)
        .toList();
  }

  Optional<String> refusal(ItemState item, QueueSpec to) {
    boolean routed = item.kind().equals("router");
    boolean orphan = PLAIN_KINDS.contains(item.kind()) && catalog.queue(item.queue()).isEmpty();
    if (item.queue().equals(to.name())) {
      return Optional.of("It is on that queue already");
    } else if (item.isCall()) {
      return Optional.of("A caller is waiting for it on its own queue");
    } else if (!routed && !orphan && !item.kind().equals("queue")) {
      return Optional.of("Only the built-in queue %s can run it".formatted(item.queue()));
    } else if (isNamed(to)) {
      return Optional.empty();
    } else if (!routed) {
      return Optional.of("It is no event, so a router's queue cannot run it");
    }
    String event = String.valueOf(item.selector()).replaceFirst(" .*", "");
    return takes(to.destination(), event)
        ? Optional.empty()
        : Optional.of("%s does not take %s".formatted(to.destination(), event));
  }

  /**
   * A claim holds its slot's row from choosing items to taking them. Waiting for that keeps it from
   * taking one that has left its queue.
   */
  static void holdOffClaims(Connection connection, List<Long> ids) throws SQLException {
    String lock =
        """
        select from signalbox.slot
        where queue in (select queue from unnest(?::bigint[]) n, signalbox.item_by_id(n))
        order by queue, node for update
        """;
    new Sql(lock, (Object) ids.toArray(Long[]::new)).execute(connection);
  }

  Sql statement(Long[] ids, QueueSpec to) {
    int lastPriority =
        application.configuration().queues().stream()
            .filter(queue -> queue.name().equals(to.name()))
            .flatMap(queue -> Stream.ofNullable(queue.waitLists()))
            .mapToInt(WaitLists::count)
            .findFirst()
            .orElse(NewItem.LAST_PRIORITY);
    return new Sql(
        "select signalbox.move(?,?,?,?,?)",
        ids,
        to.name(),
        to.destination(),
        to.settings().holdGroup(),
        lastPriority);
  }

  private boolean takes(String destination, String event) {
    try {
      Class<?> type = Class.forName(event, false, application.classes());
      return application.configuration().routers().stream()
          .filter(router -> destination.equals("router:" + router.name()))
          .flatMap(router -> router.events().stream())
          .anyMatch(rule -> rule.type().isAssignableFrom(type));
    } catch (ClassNotFoundException gone) {
      return false;
    }
  }

  private static boolean takesMoves(QueueSpec queue) {
    return isNamed(queue) || queue.destination().startsWith("router:");
  }

  private static boolean isNamed(QueueSpec queue) {
    return queue.destination().equals(NamedQueues.destinationName(queue.name()));
  }
}
