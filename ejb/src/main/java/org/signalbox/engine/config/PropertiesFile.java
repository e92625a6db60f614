package org.signalbox.engine.config;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.payload.Utf8;

/** The entries of a properties file, including those that {@link Properties} would overwrite. */
final class PropertiesFile {
  /** A key and its value as they are written. */
  record Entry(String key, String value) {}

  /** What looks like an entry, on the line after one that ends in a backslash. */
  private static final Pattern CONTINUED =
      Pattern.compile(
          "(?m)^[ \t]*+[^#!\\s].*(?<!\\\\)(?:\\\\\\\\)*+\\\\$(?=\\R[ \t]*([\\w.-]+)[ \t]*=(?!=))");

  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Entry>> byKey = new HashMap<>();
  private final List<String> swallowedKeys;

  private PropertiesFile(String text) throws IOException {
    new Properties() {
      @Override
      public synchronized @Nullable Object put(Object key, Object value) {
        add(new PropertiesFile.Entry(key.toString(), value.toString().strip()));
        return null;
      }
    }.load(new StringReader(text));
    swallowedKeys = CONTINUED.matcher(text).results().map(line -> line.group(1)).toList();
  }

  static PropertiesFile read(String name, URL file) {
    try (InputStream in = file.openStream()) {
      String text = Utf8.decode("the file", in.readAllBytes());
      if (text.indexOf('\0') >= 0) {
        throw new ConfigurationException(
            name, "the file holds NUL characters, as UTF-16 does; save it as UTF-8");
      }
      return new PropertiesFile(text);
    } catch (RefusedException e) {
      throw new ConfigurationException(name, e.getMessage() + "; save it as UTF-8");
    } catch (IllegalArgumentException e) {
      throw new ConfigurationException(
          name,
          "found \\u without four hexadecimal digits; in a Windows path, write / or \\\\ for each backslash");
    } catch (IOException e) {
      throw new ConfigurationException(name, "the file cannot be read: " + e);
    }
  }

  /** The form in which keys are compared: the case of the first word does not matter. */
  static String normalize(String key) {
    int end = key.contains(".") ? key.indexOf('.') : key.length();
    return key.substring(0, end).toLowerCase(Locale.ROOT) + key.substring(end);
  }

  private void add(Entry entry) {
    entries.add(entry);
    byKey.computeIfAbsent(normalize(entry.key()), key -> new ArrayList<>()).add(entry);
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
