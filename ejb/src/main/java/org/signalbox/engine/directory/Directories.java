package org.signalbox.engine.directory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Alarms;
import org.signalbox.engine.config.DirectoryDefinition;
import org.signalbox.engine.config.DirectoryDefinition.Listening;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.config.Timetable;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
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

  @Inject private Application application;
  @Inject private Transport transport;
  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Alarms alarms;
  @Inject private Forwarder forwarder;
  @Inject private Intake intake;
  @Inject private Threads threads;
  private volatile boolean stopped;

  @Override
  public List<? extends Destination> destinations() {
    return application.configuration().directories().stream().map(this::destination).toList();
  }

  @Override
  public void start() {
    for (DirectoryDefinition directory : application.configuration().directories()) {
      Listening listening = directory.listening();
      if (listening != null) {
        TakenFiles taken = new TakenFiles(directory.name(), database);
        Listener listener = new Listener(directory.path(), listening, taken, forwarder, intake);
        String name = destinationName(directory);
        threads.repeat(name, () -> listen(name, listening.timetable(), listener));
      }
    }
  }

  /** By a flag, because an interrupt would make a good file look unreadable. */
  @Override
  public void stop() {
    stopped = true;
  }

  private void listen(String name, Timetable timetable, Listener listener)
      throws InterruptedException {
    if (stopped) {
      throw new InterruptedException();
    }
    AtomicBoolean tookFiles = new AtomicBoolean();
    alarms.runIfDue(name, timetable, due -> tookFiles.set(listener.poll()));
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
            QueueSettings.builtIn(1, 1),
            item -> transport.write(directory, item)),
        Set.of());
  }

  private static String destinationName(DirectoryDefinition directory) {
    return "directory:" + directory.name();
  }
}
