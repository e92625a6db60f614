package org.signalbox.engine.config;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reports the keys that no reader asked for, each with what was probably meant. */
final class UnknownKeys {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Such as {@code jms.url}: it lacks the name that a key of ours has in the middle. */
  private static final Pattern COMMON_ELSEWHERE =
      Pattern.compile("(?i)(function|jms|join|directory|schedule)\\.[^.]*");

  /** Invisible characters, quotes and stray backslashes, as pasting leaves them in a key. */
  private static final Pattern CLUTTER = Pattern.compile("[\\p{Z}\\p{Cf}\\p{Pi}\\p{Pf}\"'\\\\]");

  private final PropertiesFile file;
  private final Keys keys;

  UnknownKeys(PropertiesFile file, Keys keys) {
    this.file = file;
    this.keys = keys;
  }

  /** With {@code shared}, the file also holds the keys of other products, which are left alone. */
  void report(boolean shared) {
    file.keys().forEach(this::abandonMisdeclaredRouter);
    for (String key : file.keys()) {
      String bare = CLUTTER.matcher(key).replaceAll("");
      if (keys.isUnread(key) && (!shared || looksLikeOurs(bare))) {
        keys.report(
            key,
            "is not a known key; "
                + (bare.equals(key) ? advice(key) : "type it again, as " + bare));
      }
    }
    for (String key : file.swallowedKeys()) {
      if (looksLikeOurs(key)) {
        keys.report(
            key,
            "is part of the value above it, because that line ends in a backslash; "
                + Flaws.WINDOWS_PATH);
      }
    }
  }

  /** After {@code Wwt.router.1 = orders}, there is nothing wrong with {@code orders.method}. */
  private void abandonMisdeclaredRouter(String key) {
    if (withPrefixCorrected(key)
        .filter(meant -> meant.startsWith(RouterReader.DECLARATIONS))
        .isPresent()) {
      file.entries(key).forEach(entry -> keys.abandon(entry.value()));
    }
  }

  private boolean looksLikeOurs(String key) {
    return !COMMON_ELSEWHERE.matcher(key).matches()
        && (isInSection(key) || isReserved(key) || withPrefixCorrected(key).isPresent());
  }

  private boolean isInSection(String key) {
    return keys.sections().stream()
        .anyMatch(prefix -> startsWith(key.replace('#', '.'), prefix + "."));
  }

  private static boolean isReserved(String key) {
    return words(key).size() > 2
        && RouterReader.RESERVED.stream().anyMatch(prefix -> startsWith(key, prefix + "."));
  }

  private String advice(String key) {
    if (key.contains(Flaws.UNDECODED)) {
      return "the file " + Flaws.NOT_UTF_8;
    }
    return withPrefixCorrected(key)
        .map(Spelling::didYouMean)
        .or(
            () ->
                Spelling.suggest(
                    key, keys.asked().stream().filter(known -> !known.equals(key)).toList()))
        .or(() -> siblings(key))
        .orElse(
            isInSection(key) || isReserved(key)
                ? "remove it"
                : "remove it, or declare its router with "
                    + RouterReader.DECLARATIONS
                    + ".N = NAME");
  }

  /** The key with a slip in its prefix put right, if the rest reads like one of ours. */
  private Optional<String> withPrefixCorrected(String key) {
    List<String> words = words(key);
    if (isInSection(key) || !endsLikeOurs(words.get(words.size() - 1))) {
      return Optional.empty();
    }
    for (String prefix : keys.sections()) {
      int length = words(prefix).size();
      if (words.size() > length) {
        String written = String.join(".", words.subList(0, length));
        if (Spelling.isNear(written, prefix, Math.min(2, prefix.length() / 4))) {
          return Optional.of(prefix + key.substring(written.length()));
        }
      }
    }
    return Optional.empty();
  }

  private boolean endsLikeOurs(String word) {
    return NUMBER.matcher(word).matches()
        || word.equals("method")
        || keys.asked().stream().anyMatch(known -> known.endsWith("." + word));
  }

  private Optional<String> siblings(String key) {
    String parent = key.substring(0, key.lastIndexOf('.') + 1);
    List<String> names =
        keys.asked().stream()
            .filter(known -> startsWith(known, parent))
            .map(known -> known.substring(parent.length()))
            .filter(name -> !name.contains("."))
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of("expected one of " + String.join(", ", names) + " after " + parent);
  }

  private static boolean startsWith(String key, String prefix) {
    return key.regionMatches(true, 0, prefix, 0, prefix.length());
  }

  private static List<String> words(String key) {
    return List.of(key.split("\\.", -1));
  }
}
