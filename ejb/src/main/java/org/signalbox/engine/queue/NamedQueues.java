package org.signalbox.engine.queue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.HandlerMethods;
import org.signalbox.engine.application.ProcessingClasses;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.QueueDefinition;
import org.signalbox.engine.config.WaitLists;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.payload.Payload;

/** The queues configured as {@code queue.NAME}. */
@ApplicationScoped
public class NamedQueues implements Feature {

  @Inject private HandlerMethods methods;
  @Inject private ProcessingClasses classes;
  @Inject private Forwarder forwarder;
  @Inject private CompletionHook hook;
  @Inject private Database database;

  public static String destinationName(String queue) {
    return "queue:" + queue;
  }

  @Override
  public List<? extends Destination> destinations(Configuration configuration) {
    return configuration.queues().stream().map(this::destination).toList();
  }

  @Override
  public void follow(Configuration configuration) {
    classes.keepOnly(configuration.queues());
  }

  private Destination destination(QueueDefinition queue) {
    String jmsQueue = "signalbox.queue." + queue.name();
    Handler handler = new Hooked(forwarder.thenTo(queue.to(), usersHandler(queue)), hook);
    QueueSpec spec =
        new QueueSpec(
            queue.name(), destinationName(queue.name()), jmsQueue, queue.settings(), handler);
    WaitLists lists = queue.waitLists();
    return lists == null
        ? new PlainDestination(spec, Set.of(jmsQueue))
        : new WaitListDestination(spec, lists, database);
  }

  private Handler usersHandler(QueueDefinition queue) {
    Method method = queue.method();
    if (method == null) {
      classes.prepare(queue);
      return item -> classes.run(queue, item.input());
    }
    methods.requireCallable(method);
    return item -> methods.call(method, item.input());
  }

  private record Hooked(Handler handler, CompletionHook hook) implements Handler {
    @Override
    public Payload handle(RunningItem item) throws Throwable {
      Payload result = handler.handle(item);
      if (item.selector().isPresent()) {
        hook.completing(item, result);
      }
      return result;
    }

    @Override
    public void ended(RunningItem item, @Nullable Payload result, @Nullable String error) {
      hook.ended(item, result, error);
    }
  }
}
