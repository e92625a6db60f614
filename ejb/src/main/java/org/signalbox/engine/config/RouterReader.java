package org.signalbox.engine.config;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads {@code wt.router.N} and the keys of each router that it names. */
final class RouterReader {
  static final String DECLARATIONS = "wt.router";

  /** First words of Signalbox's own keys, which a router's keys must not be mistaken for. */
  static final List<String> RESERVED =
      List.of("signalbox", "queue", "function", "join", "table", "directory", "schedule", "jms");

  private static final String DEFAULT_INTERVAL = "60s";
  private static final Function<String, Timetable> INTERVAL =
      Values.duration("10ms").andThen(IntervalTimetable::new);

  private RouterReader() {}

  static List<RouterDefinition> readAll(Keys keys, ApplicationClasses classes, Targets targets) {
    Section declarations = keys.section(DECLARATIONS);
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<RouterDefinition> routers = new ArrayList<>();
    for (String number : declarations.numbers()) {
      declarations
          .require(number, "the router's name", text -> name(text, taken, keys))
          .ifPresent(name -> routers.add(read(keys.section(name), classes, targets)));
    }
    return routers;
  }

  private static String name(String text, Set<String> taken, Keys keys) {
    try {
      String name = Values.name(text).toLowerCase(Locale.ROOT);
      if (name.equals("wt") || RESERVED.contains(name)) {
        throw new BadValue(
            BadValue.quote(text) + " starts keys of Signalbox itself; choose another name");
      }
    } catch (BadValue e) {
      keys.abandon(text);
      throw e;
    }
    if (!taken.add(text)) {
      throw new BadValue(
          "the router " + text + " is declared twice; names must differ in more than case");
    }
    return text;
  }

  private static RouterDefinition read(
      Section router, ApplicationClasses classes, Targets targets) {
    boolean immediate = router.get("immediate", "false", Values::flag);

    List<EventRule> events = new EventReader(classes).readAll(router);
    targets.declareRouter(router.name(), events);
    return new RouterDefinition(
        router.name(),
        immediate,
        router.get(List.of("NumOfQueues", "NumberOfQueues"), "1", Values.count(1_000)),
        immediate ? withoutTimetable(router) : timetable(router),
        new SettingsReader(router, SettingsReader.Defaults.ROUTER).read(),
        events,
        targets.read(router, "to").orElse(null));
  }

  private static Timetable timetable(Section router) {
    ZoneId zone = SettingsReader.zone(router);
    if (router.has("cron") && router.has("interval")) {
      router.conflict("cron", "interval", "a router has one timetable");
      router.find("interval", INTERVAL);
    }
    return router
        .find("cron", text -> CronTimetable.parse(text, zone))
        .orElseGet(() -> router.get("interval", DEFAULT_INTERVAL, INTERVAL));
  }

  /** The default timetable still releases what an earlier, scheduled configuration left behind. */
  private static Timetable withoutTimetable(Section router) {
    for (String name : List.of("interval", "cron")) {
      if (router.find(name, Function.identity()).isPresent()) {
        router.conflict(name, "immediate", "only a scheduled router has a timetable");
      }
    }
    return INTERVAL.apply(DEFAULT_INTERVAL);
  }
}
