package org.signalbox.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The entries of a properties file, including those that {@link Properties} would overwrite. Each
 * is parsed alone, so that a flaw in another product's entry spoils no other.
 */
final class PropertiesFile {
  /** A key and its value as they are written, and why the value may not be what was meant. */
  record Entry(String key, String value, Optional<String> flaw) {}

  /** A line that is no comment, with the lines that continue it. */
  private static final Pattern ENTRY =
      Pattern.compile("(?<![^\r\n])[ \t\f]*+(?![#!])(?:[^\\\\\r\n]++|\\\\(?:\r\n|(?s:.))?)++");

  /** What looks like a key, on a continuing line. */
  private static final Pattern SWALLOWED_KEY =
      Pattern.compile("[\r\n][ \t]*([\\w.#-]+)[ \t]*[=:](?!=)");

  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Entry>> byKey = new HashMap<>();
  private final List<String> swallowedKeys = new ArrayList<>();

  private PropertiesFile(String text) throws IOException {
    for (Matcher found = ENTRY.matcher(text); found.find(); ) {
      add(found.group());
    }
  }

  static PropertiesFile read(String name, URL file) {
    try (InputStream in = file.openStream()) {
      String text = new String(in.readAllBytes(), UTF_8);
      if (text.indexOf('\0') >= 0) {
        throw new ConfigurationException(
            name, "the file holds NUL characters, as UTF-16 does; save it as UTF-8");
      }
      return new PropertiesFile(text.replaceFirst("^\uFEFF", ""));
    } catch (IOException e) {
      throw new ConfigurationException(name, "the file cannot be read: " + e);
    }
  }

  /** The form in which keys are compared: the case of the first word does not matter. */
  static String normalize(String key) {
    int end = key.contains(".") ? key.indexOf('.') : key.length();
    return key.substring(0, end).toLowerCase(Locale.ROOT) + key.substring(end);
  }

  private void add(String line) throws IOException {
    Properties one = new Properties();
    one.load(new StringReader(Flaws.withStrayBackslashesKept(line)));
    for (String key : one.stringPropertyNames()) {
      Entry entry = new Entry(key, one.getProperty(key).strip(), Flaws.firstIn(line));
      entries.add(entry);
      byKey.computeIfAbsent(normalize(key), normal -> new ArrayList<>()).add(entry);
    }
    SWALLOWED_KEY.matcher(line).results().forEach(key -> swallowedKeys.add(key.group(1)));
  }

  /** Every key as it is written, in the file's order. */
  List<String> keys() {
    return entries.stream().map(Entry::key).distinct().toList();
  }

  List<Entry> entries(String key) {
    return byKey.getOrDefault(normalize(key), List.of());
  }

  /** Keys that became part of the value above them, as happens after {@code dir=C:\}. */
  List<String> swallowedKeys() {
    return swallowedKeys;
  }
}
