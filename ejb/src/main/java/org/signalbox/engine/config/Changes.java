package org.signalbox.engine.config;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What differs between two configurations, by names such as {@code router:orders}. */
public record Changes(List<String> added, List<String> changed, List<String> removed) {
  public static final Changes NONE = new Changes(List.of(), List.of(), List.of());

  /** The node's lease is agreed with the others, and a join's instances cannot change places. */
  private static final Pattern NEEDS_RESTART =
      Pattern.compile("signalbox\\.lease|join\\..*\\.inMemory");

  /** Throws a {@link ConfigurationException} if a running node cannot make the change. */
  public static Changes between(Configuration before, Configuration after) {
    requireNoRestart(before.resolved(), after.resolved());
    Map<String, Map<String, String>> old = byOwner(before);
    Map<String, Map<String, String>> now = byOwner(after);
    return new Changes(
        now.keySet().stream().filter(owner -> !old.containsKey(owner)).toList(),
        now.keySet().stream()
            .filter(owner -> old.containsKey(owner) && !old.get(owner).equals(now.get(owner)))
            .toList(),
        old.keySet().stream().filter(owner -> !now.containsKey(owner)).toList());
  }

  private static void requireNoRestart(Map<String, String> before, Map<String, String> after) {
    List<Problem> problems =
        after.keySet().stream()
            .filter(key -> NEEDS_RESTART.matcher(key).matches())
            .filter(key -> before.containsKey(key) && !before.get(key).equals(after.get(key)))
            .map(
                key -> new Problem(key, "changing it from " + before.get(key) + " needs a restart"))
            .toList();
    if (!problems.isEmpty()) {
      throw new ConfigurationException(problems);
    }
  }

  private static Map<String, Map<String, String>> byOwner(Configuration configuration) {
    Map<String, Map<String, String>> owners = new TreeMap<>();
    configuration
        .resolved()
        .forEach(
            (key, value) -> {
              if (!key.startsWith(RouterReader.DECLARATIONS + ".")) {
                owners.computeIfAbsent(owner(key), name -> new HashMap<>()).put(key, value);
              }
            });
    return owners;
  }

  private static String owner(String key) {
    String[] words = key.split("\\.", 3);
    if (words[0].equals("signalbox")) {
      return words[0];
    }
    boolean named =
        RouterReader.RESERVED.contains(words[0]) || words[0].equals(ConnectionDefinition.PREFIX);
    return named ? words[0] + ":" + words[1] : "router:" + words[0];
  }
}
