package org.signalbox.engine.directory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.signalbox.engine.cluster.Alarms;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.DirectoryDefinition;
import org.signalbox.engine.config.DirectoryDefinition.Listening;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.config.Timetable;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.queue.BatchHandler;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.PlainDestination;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.Threads;

/** The configured folders. Each listener has a thread, so that a slow disk holds up no timer. */
@ApplicationScoped
class Directories implements Feature {
  private static final long LOOK_MILLIS = 100;
  private static final int BATCH = 50;

  @Inject private Transport transport;
  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Alarms alarms;
  @Inject private Membership membership;
  @Inject private Forwarder forwarder;
  @Inject private Intake intake;
  @Inject private Threads threads;

  /**
   * A flag for the current listeners, because an interrupt would make a good file look unreadable.
   */
  private volatile AtomicBoolean ended = new AtomicBoolean();

  @Override
  public List<? extends Destination> destinations(Configuration configuration) {
    return configuration.directories().stream().map(this::destination).toList();
  }

  @Override
  public void follow(Configuration configuration) {
    stop();
    AtomicBoolean end = new AtomicBoolean();
    ended = end;
    for (DirectoryDefinition directory : configuration.directories()) {
      Listening listening = directory.listening();
      if (listening != null) {
        TakenFiles taken = new TakenFiles(directory.name(), database);
        Listener listener = new Listener(directory.path(), listening, taken, forwarder, intake);
        String name = destinationName(directory);
        threads.repeat(name, () -> listen(name, listening.timetable(), listener, end));
      }
    }
  }

  @Override
  public void stop() {
    ended.set(true);
  }

  private void listen(String name, Timetable timetable, Listener listener, AtomicBoolean end)
      throws InterruptedException {
    if (end.get()) {
      throw new InterruptedException();
    }
    AtomicBoolean tookFiles = new AtomicBoolean();
    alarms.runIfDue(name, timetable, due -> tookFiles.set(listener.poll(membership.now())));
    if (tookFiles.get()) {
      transactions.inNew(listener::clear);
    }
    Thread.sleep(LOOK_MILLIS);
  }

  /** One thread, so that no two items find the same name free. */
  private Destination destination(DirectoryDefinition directory) {
    String queue = "signalbox.directory." + directory.name();
    return new PlainDestination(
        new QueueSpec(
            queue,
            destinationName(directory),
            queue,
            QueueSettings.builtIn(1, BATCH),
            (BatchHandler) items -> transport.write(directory, items)),
        Set.of());
  }

  private static String destinationName(DirectoryDefinition directory) {
    return "directory:" + directory.name();
  }
}
