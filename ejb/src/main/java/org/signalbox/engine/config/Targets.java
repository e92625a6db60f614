package org.signalbox.engine.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the keys that send work on, and checks them once every destination is known. */
final class Targets {
  private static final Pattern DESTINATION =
      Pattern.compile("((?i)queue|function|router|join|directory|jms) ?: ?([\\w-]+)");
  private static final Map<String, List<String>> FIELDS_OF_KIND =
      Map.of(
          "router", List.of("event", "type", "targetClass"),
          "join", List.of("instance", "component"));

  /** Whatever reaches one of these, and does not fail, goes on to its {@code to}. */
  private static final Set<String> PASSES_EVERYTHING_ON = Set.of("queue", "directory", "jms");

  private final Keys keys;
  private final Map<String, Target> byKey = new LinkedHashMap<>();
  private final Set<String> destinations = new TreeSet<>();
  private final Set<String> needAnEvent = new HashSet<>();

  Targets(Keys keys) {
    this.keys = keys;
  }

  void declare(String kind, String name) {
    destinations.add(kind + ":" + name);
  }

  /** Returns the name, or throws {@link BadValue}. */
  String requireDeclared(String kind, String name) {
    if (!destinations.contains(kind + ":" + name)) {
      List<String> known =
          destinations.stream()
              .filter(other -> other.startsWith(kind + ":"))
              .map(other -> other.substring(kind.length() + 1))
              .toList();
      throw BadValue.expected(
          "the name of a " + kind,
          name,
          Spelling.suggest(name, known).orElse("there are " + known));
    }
    return name;
  }

  void declareRouter(String name, List<EventRule> events) {
    declare("router", name);
    if (events.stream().map(EventRule::type).distinct().count() > 1) {
      needAnEvent.add("router:" + name);
    }
  }

  Optional<Target> read(Section source, String name) {
    Optional<String> destination = source.find(name, Targets::destination);
    if (destination.isEmpty() && source.has(name)) {
      keys.abandon(source.key(name));
    }
    return destination.map(found -> read(source.key(name), found, source.section(name)));
  }

  Optional<Target> require(Section source, String name) {
    if (!source.has(name)) {
      source.report(name, "is missing; expected a destination, such as queue:Import");
    }
    return read(source, name);
  }

  /** Reports what is wrong, and returns every target by its key. */
  Map<String, Target> check() {
    for (Target target : byKey.values()) {
      if (!destinations.contains(target.destination())) {
        keys.report(target.key(), unknown(target.destination()));
      } else if (isEndless(target)) {
        keys.report(target.key(), "leads back here, so its work would go round for ever");
      } else if (target.kind().equals("join")) {
        requireField(target, "instance", "what joins the parts, such as #{attributes.OrderId}");
      } else if (needAnEvent.contains(target.destination())) {
        requireField(target, "event", "one of the router's event classes");
      }
    }
    return byKey;
  }

  private Target read(String key, String destination, Section below) {
    Target bare = new Target(key, destination, Map.of());
    List<String> names = new ArrayList<>(List.of("key", "group"));
    names.addAll(FIELDS_OF_KIND.getOrDefault(bare.kind(), List.of()));
    Map<String, Expression> fields = new HashMap<>();
    names.forEach(
        name -> below.find(name, Expression::template).ifPresent(e -> fields.put(name, e)));
    Target target = new Target(key, destination, fields);
    byKey.put(key, target);
    return target;
  }

  private static String destination(String text) {
    Matcher parts =
        Values.match(
            DESTINATION, text, "queue:, function:, router:, join:, directory: or jms: and a name");
    return parts.group(1).toLowerCase(Locale.ROOT) + ":" + parts.group(2);
  }

  private String unknown(String destination) {
    return "there is no destination %s; %s"
        .formatted(
            destination,
            Spelling.suggest(destination, destinations).orElse("expected one of " + destinations));
  }

  private boolean isEndless(Target start) {
    Target step = start;
    for (int hops = 0; step != null && hops < byKey.size(); hops++) {
      if (!PASSES_EVERYTHING_ON.contains(step.kind())) {
        return false;
      }
      step = byKey.get(step.destination().replace(':', '.') + ".to");
      if (start.equals(step)) {
        return true;
      }
    }
    return false;
  }

  /** A JMS message can bring the field as a property. */
  private void requireField(Target target, String name, String what) {
    if (!target.key().startsWith("jms.") && !keys.has(target.key() + "." + name)) {
      keys.report(target.key() + "." + name, "is missing; expected " + what);
    }
  }
}
