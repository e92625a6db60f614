package org.signalbox.engine.directory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.signalbox.RefusedException;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.DirectoryDefinition;
import org.signalbox.engine.config.Expression;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.RunningItem;

/** Writes items as files. */
@ApplicationScoped
class Transport {
  private static final Logger LOG = Logger.getLogger(Transport.class.getName());
  private static final Pattern PLAIN_NAME = Pattern.compile("(?![.\\s])[^/\\\\\\p{Cc}]+");

  @Inject private Application application;
  @Inject private Database database;
  @Inject private Transactions transactions;

  /**
   * The files whose items have yet to complete. A batch that fails halfway still has their names.
   */
  private final Map<Outlet, Path> delivered = new ConcurrentHashMap<>();

  /** Each result is the file's name. */
  List<Payload> write(DirectoryDefinition directory, List<RunningItem> items) throws IOException {
    List<Outlet> outlets =
        items.stream().map(item -> new Outlet(directory.path(), item.token())).toList();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Payload input = items.get(i).input();
      names.add(name(directory, items.get(i), input));
      outlets.get(i).draft(input.document(application.classes()));
    }
    Outlet.stage(outlets);
    for (int i = 0; i < items.size(); i++) {
      Outlet outlet = outlets.get(i);
      outlet
          .deliver(names.get(i), directory.ifExists(), items.get(i).id())
          .ifPresent(file -> delivered.put(outlet, file));
    }
    Outlet.sync(directory.path());
    // Using the database puts the completions in this transaction, after which no attempt follows.
    database.call(connection -> true);
    transactions.afterCommit(() -> outlets.forEach(this::forget));
    return outlets.stream()
        .map(
            outlet ->
                Optional.ofNullable(delivered.get(outlet))
                    .map(Path::getFileName)
                    .map(Path::toString))
        .map(name -> Payload.of(name.orElse(null)))
        .toList();
  }

  private String name(DirectoryDefinition directory, RunningItem item, Payload input) {
    String name;
    try {
      Expression template = directory.fileName();
      name = template == null ? defaultName(item, input) : evaluate(template, item, input);
    } catch (RefusedException e) {
      throw new PermanentFailure(
          "directory.%s.fileName: %s".formatted(directory.name(), e.getMessage()), e);
    }
    if (!PLAIN_NAME.matcher(name).matches()) {
      throw new PermanentFailure(
          "'%.300s' is no plain file name: it may not be blank, start with a dot or hold a slash"
              .formatted(name),
          null);
    }
    return name;
  }

  private String evaluate(Expression template, RunningItem item, Payload input) {
    Map<String, Serializable> attributes = new HashMap<>(item.attributes());
    attributes.put("ItemID", item.id());
    return template.text(
        template.usesInput() ? input.as(Object.class, application.classes()) : null, attributes);
  }

  private static String defaultName(RunningItem item, Payload input) {
    Map<String, Serializable> attributes = item.attributes();
    Serializable extension =
        switch (input.kind()) {
          case PARTS -> "xml";
          case JSON, JAVA, RESULTS -> "json";
          case BYTES -> attributes.getOrDefault("FileExtension", "bin");
          case TEXT, NONE -> attributes.getOrDefault("FileExtension", "txt");
        };
    return new FileName(
            attributes.getOrDefault("FileName", item.id()).toString(), extension.toString())
        .toString();
  }

  private void forget(Outlet outlet) {
    delivered.remove(outlet);
    try {
      outlet.forget();
    } catch (IOException e) {
      LOG.log(Level.WARNING, "An empty .signalbox folder stays in " + outlet.folder(), e);
    }
  }
}
