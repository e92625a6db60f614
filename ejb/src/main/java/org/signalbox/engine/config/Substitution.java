package org.signalbox.engine.config;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Replaces each {@code $(key)} by that key's value. Keys that nobody asks for stay untouched. */
final class Substitution {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\(([^)]*)(\\)?)");
  private static final int LONGEST_VALUE = 65_536;
  private static final int LONGEST_CHAIN = 50;

  private final PropertiesFile file;
  private final Map<String, String> expanded = new HashMap<>();
  private final Set<String> used = new HashSet<>();

  Substitution(PropertiesFile file) {
    this.file = file;
  }

  /** The one value of entries that all stand for the same key. */
  String valueOf(List<PropertiesFile.Entry> entries) {
    return valueOf(entries, List.of());
  }

  boolean uses(String key) {
    return used.contains(PropertiesFile.normalize(key));
  }

  private String valueOf(List<PropertiesFile.Entry> entries, List<String> referrers) {
    PropertiesFile.Entry first = entries.get(0);
    List<String> chain = Stream.concat(referrers.stream(), Stream.of(first.key())).toList();
    if (referrers.contains(first.key())) {
      throw new BadValue("the substitution goes in a circle: " + String.join(" -> ", chain));
    }
    if (chain.size() > LONGEST_CHAIN) {
      throw new BadValue("the substitution passes through more than " + LONGEST_CHAIN + " keys");
    }
    List<String> values = entries.stream().map(entry -> expand(entry.value(), chain)).toList();
    for (int i = 0; i < entries.size(); i++) {
      PropertiesFile.Entry entry = entries.get(i);
      if (entry.flaw().isPresent()) {
        throw new BadValue(
            (referrers.isEmpty() ? "" : "$(" + entry.key() + ") ") + entry.flaw().get());
      } else if (!values.get(i).equals(values.get(0))) {
        throw new BadValue(shown(first) + " conflicts with " + shown(entry) + "; keep one of them");
      }
    }
    return values.get(0);
  }

  private static String shown(PropertiesFile.Entry entry) {
    return entry.key()
        + " = "
        + BadValue.quote(ConnectionDefinition.withoutSecret(entry.key(), entry.value()));
  }

  private String expand(String text, List<String> chain) {
    String value =
        REFERENCE
            .matcher(text)
            .replaceAll(
                reference -> {
                  if (reference.group(2).isEmpty()) {
                    throw BadValue.expected("a ) to close $(", text);
                  }
                  return Matcher.quoteReplacement(lookUp(reference.group(1).strip(), chain));
                });
    if (value.length() > LONGEST_VALUE) {
      throw new BadValue("the value is longer than " + LONGEST_VALUE + " characters");
    }
    return value;
  }

  private String lookUp(String key, List<String> chain) {
    List<PropertiesFile.Entry> entries = file.entries(key);
    if (entries.isEmpty()) {
      throw new BadValue(
          "$("
              + key
              + ") is not a key of this file; "
              + Spelling.suggest(key, file.keys()).orElse("add it"));
    }
    used.add(PropertiesFile.normalize(key));
    String value = expanded.get(key);
    if (value == null) {
      value = valueOf(entries, chain);
      expanded.put(key, value);
    }
    return value;
  }
}
