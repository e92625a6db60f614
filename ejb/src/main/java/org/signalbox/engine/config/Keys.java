package org.signalbox.engine.config;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One reading of a file. It collects the problems and the values in effect, and remembers which
 * keys were asked for: no other list of the valid keys exists.
 */
final class Keys {
  private final PropertiesFile file;
  private final Substitution substitution;
  private final Set<String> sections = new LinkedHashSet<>();
  private final Map<String, String> asked = new LinkedHashMap<>();
  private final Set<String> abandoned = new HashSet<>();
  private final SortedMap<String, String> resolved = new TreeMap<>();
  private final Set<Problem> problems = new LinkedHashSet<>();

  Keys(PropertiesFile file) {
    this.file = file;
    this.substitution = new Substitution(file);
  }

  /** Claims every key that starts with {@code prefix} and a dot. */
  Section section(String prefix) {
    sections.add(prefix);
    return new Section(this, prefix);
  }

  boolean has(String key) {
    return !file.entries(key).isEmpty();
  }

  /** The parsed value of a key that has several spellings; empty if it is absent or bad. */
  <T> Optional<T> read(List<String> spellings, Function<String, T> parser) {
    spellings.forEach(key -> asked.put(PropertiesFile.normalize(key), key));
    List<PropertiesFile.Entry> entries =
        spellings.stream().flatMap(key -> file.entries(key).stream()).toList();
    if (entries.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(resolve(spellings.get(0), substitution.valueOf(entries), parser));
    } catch (BadValue e) {
      report(entries.get(0).key(), String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  <T> T get(List<String> spellings, String byDefault, Function<String, T> parser) {
    return read(spellings, parser).orElseGet(() -> resolve(spellings.get(0), byDefault, parser));
  }

  /** Parses a value and records it as the one in effect. */
  <T> T resolve(String key, String text, Function<String, T> parser) {
    T value = parser.apply(text);
    resolved.put(key, value instanceof Boolean ? value.toString() : text);
    return value;
  }

  /** What follows {@code prefix} and a dot in each key that has them, in the file's order. */
  Stream<String> below(String prefix) {
    String start = PropertiesFile.normalize(prefix + ".");
    return file.keys().stream()
        .filter(key -> !substitution.uses(key) || asked.containsKey(PropertiesFile.normalize(key)))
        .map(PropertiesFile::normalize)
        .filter(key -> key.startsWith(start))
        .map(key -> key.substring(start.length()));
  }

  /** Keeps quiet about the keys below a prefix, when one problem already explains them all. */
  void abandon(String prefix) {
    abandoned.add(PropertiesFile.normalize(prefix + "."));
  }

  void report(String key, String message) {
    problems.add(new Problem(BadValue.visible(key), message));
  }

  boolean isUnread(String key) {
    String normal = PropertiesFile.normalize(key);
    return !asked.containsKey(normal)
        && !substitution.uses(key)
        && abandoned.stream().noneMatch(normal::startsWith);
  }

  Collection<String> asked() {
    return asked.values();
  }

  Collection<String> sections() {
    return sections;
  }

  SortedMap<String, String> resolved() {
    return resolved;
  }

  Collection<Problem> problems() {
    return problems;
  }
}
