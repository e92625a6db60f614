package org.signalbox.engine.config;

import static org.signalbox.engine.config.TableSettingsReader.spellings;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.signalbox.QueueTask;

/** Reads one queue table. A key takes the place of what the class's annotation says. */
final class TableReader {

  private final Keys keys;
  private final Section table;
  private final Optional<Class<?>> type;
  private final Optional<QueueTask> task;

  private TableReader(Keys keys, Section table, Optional<Class<?>> type) {
    this.keys = keys;
    this.table = table;
    this.type = type;
    this.task = type.map(found -> found.getAnnotation(QueueTask.class));
  }

  static List<TableDefinition> readAll(
      Keys keys, ApplicationClasses classes, Set<String> candidates, Targets targets) {
    Section tables = keys.section("table");
    Map<String, Optional<Class<?>>> typeByName = new TreeMap<>();
    tables
        .named()
        .forEach(table -> typeByName.put(table.name(), table.find("class", classes::load)));
    for (String candidate : candidates) {
      try {
        Class<?> type = classes.load(candidate);
        if (type.isAnnotationPresent(QueueTask.class)
            && !typeByName.containsValue(Optional.of(type))) {
          String name = Values.name(type.getSimpleName());
          typeByName
              .getOrDefault(name, Optional.empty())
              .ifPresent(
                  other -> {
                    throw new BadValue(
                        "%s has the same name; give one another, with table.NAME.class"
                            .formatted(other.getName()));
                  });
          typeByName.put(
              name,
              Optional.of(
                  keys.resolve(tables.section(name).key("class"), candidate, text -> type)));
        }
      } catch (BadValue e) {
        keys.report(candidate, String.valueOf(e.getMessage()));
      }
    }
    List<TableDefinition> definitions = new ArrayList<>();
    typeByName.forEach(
        (name, type) ->
            definitions.add(new TableReader(keys, tables.section(name), type).read(targets)));
    return definitions;
  }

  private TableDefinition read(Targets targets) {
    keys.section(table.name());
    if (type.isPresent() && table.has("statement")) {
      table.conflict("statement", "class", "a table has one handler");
    } else if (type.isEmpty() && Stream.of("class", "statement", "to").noneMatch(table::has)) {
      table.report("statement", "is missing; a table needs a statement, a class or a to");
    }
    TableColumns columns = TableColumns.read(table, task);
    ConnectionDefinition own =
        ConnectionDefinition.read(table).orElse(ConnectionDefinition.SIGNALBOX);
    ConnectionDefinition process =
        connection("processConnection", QueueTask::processConnection, own);
    QueueSettings settings =
        new TableSettingsReader(
                keys, table, columns.grouping() != null, process.isSignalbox() && type.isEmpty())
            .read();
    if (settings.batch() > 1 && !process.isSignalbox()) {
      table.report("batch", "works only for a table that is processed on " + QueueTask.SIGNALBOX);
    }
    Optional<Method> onMessage = type.flatMap(TableReader::onMessage);
    return new TableDefinition(
        table.name(),
        columns,
        connection("selectConnection", QueueTask::selectConnection, own),
        process,
        table.find("selection", MessageSql::parse).orElse(null),
        table.find("statement", MessageSql::parseWithId).orElse(null),
        onMessage.orElse(null),
        targets.read(table, "to").orElse(null),
        table.get("interval", "250ms", Values.duration("10ms")),
        settings,
        type.filter(found -> onMessage.isEmpty()).map(this::wrongSignature).orElse(null));
  }

  private ConnectionDefinition connection(
      String key, Function<QueueTask, String> annotated, ConnectionDefinition own) {
    String byDefault =
        task.map(annotated).filter(name -> !name.equals(QueueTask.SIGNALBOX)).orElse("");
    return table
        .findOr(key, byDefault, name -> named(name, own))
        .orElse(own)
        .withLogin(
            keys.read(spellings(table, "USoftUser"), Values::unquoted),
            keys.read(spellings(table, "USoftPassword"), Function.identity()));
  }

  /** A name that is not defined stands for the table's own URL, if it has one. */
  private ConnectionDefinition named(String name, ConnectionDefinition own) {
    if (name.equals(QueueTask.SIGNALBOX)) {
      return ConnectionDefinition.SIGNALBOX;
    }
    Section connection = keys.section(ConnectionDefinition.PREFIX + "." + Values.name(name));
    if (!connection.has("url") && !table.has("url")) {
      throw new BadValue(
          "the connection %s is not defined; add %s = a JDBC URL, or %s"
              .formatted(name, connection.key("url"), QueueTask.SIGNALBOX));
    }
    return ConnectionDefinition.read(connection).orElse(own);
  }

  private static Optional<Method> onMessage(Class<?> type) {
    try {
      Method method = type.getDeclaredMethod("onMessage", String.class);
      method.setAccessible(true);
      return Optional.of(method).filter(found -> !Modifier.isPrivate(found.getModifiers()));
    } catch (NoSuchMethodException | LinkageError e) {
      return Optional.empty();
    }
  }

  /** Not a problem of the configuration, since the rest of the node must run. */
  private String wrongSignature(Class<?> wrong) {
    return keys.resolve(
        table.key("cannotStart"),
        wrong.getName() + " must declare a method onMessage(String messageId) that is not private",
        Function.identity());
  }
}
