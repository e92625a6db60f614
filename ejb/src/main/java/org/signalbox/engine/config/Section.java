package org.signalbox.engine.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys below one prefix. A bad value is reported, and reading goes on to find the rest. */
final class Section {
  private static final Pattern NUMBERED = Pattern.compile("([1-9]\\d{0,8})(\\..*)?");

  private final Keys keys;
  private final String prefix;

  Section(Keys keys, String prefix) {
    this.keys = keys;
    this.prefix = prefix;
  }

  /** The last word of the prefix. */
  String name() {
    return prefix.substring(prefix.lastIndexOf('.') + 1);
  }

  String key(String name) {
    return prefix + "." + name;
  }

  Section section(String name) {
    return new Section(keys, key(name));
  }

  boolean has(String name) {
    return keys.has(key(name));
  }

  <T> Optional<T> find(String name, Function<String, T> parser) {
    return keys.read(List.of(key(name)), parser);
  }

  /** For a default that comes from the user too, and may be empty or bad. */
  <T> Optional<T> findOr(String name, String byDefault, Function<String, T> parser) {
    Optional<T> found = find(name, parser);
    try {
      return has(name) || byDefault.isEmpty()
          ? found
          : Optional.of(keys.resolve(key(name), byDefault, parser));
    } catch (BadValue e) {
      report(name, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  <T> Optional<T> require(String name, String what, Function<String, T> parser) {
    if (!has(name)) {
      report(name, "is missing; expected " + what);
    }
    return find(name, parser);
  }

  <T> T get(String name, String byDefault, Function<String, T> parser) {
    return get(List.of(name), byDefault, parser);
  }

  /** Reads a key that has several spellings, of which the first is the usual one. */
  <T> T get(List<String> names, String byDefault, Function<String, T> parser) {
    return keys.get(names.stream().map(this::key).toList(), byDefault, parser);
  }

  /** The numbers N of the keys {@code PREFIX.N}, which must count from 1 without a gap. */
  List<String> numbers() {
    List<Integer> numbers =
        keys.below(prefix)
            .map(NUMBERED::matcher)
            .filter(Matcher::matches)
            .map(key -> Integer.valueOf(key.group(1)))
            .distinct()
            .sorted()
            .toList();
    int expected = 1;
    for (int number : numbers) {
      if (number != expected) {
        report(
            String.valueOf(number),
            "there is a gap in the numbering: "
                + key(String.valueOf(expected))
                + " is missing; number them 1, 2, 3 and so on");
      }
      expected = number + 1;
    }
    return numbers.stream().map(String::valueOf).toList();
  }

  /** The sections {@code PREFIX.NAME} that have keys, and a valid name. */
  List<Section> named() {
    List<String> names =
        keys.below(prefix)
            .filter(rest -> rest.contains("."))
            .map(rest -> rest.substring(0, rest.indexOf('.')))
            .distinct()
            .toList();
    List<Section> sections = new ArrayList<>();
    for (String name : names) {
      try {
        sections.add(section(Values.name(name)));
      } catch (BadValue e) {
        report(name, String.valueOf(e.getMessage()));
        keys.abandon(key(name));
      }
    }
    return sections;
  }

  void report(String name, String message) {
    keys.report(key(name), message);
  }

  void conflict(String name, String other, String why) {
    report(name, "conflicts with " + key(other) + ": " + why + "; remove one of them");
  }
}
