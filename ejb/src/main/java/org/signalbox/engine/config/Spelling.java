package org.signalbox.engine.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that was probably meant. */
final class Spelling {
  private static final int MOST_SLIPS = 2;

  private Spelling() {}

  /** "did you mean ...?", if one of the words is near enough. */
  static Optional<String> suggest(String written, Collection<String> words) {
    return words.stream()
        .filter(word -> isNear(written, word, MOST_SLIPS))
        .min(
            Comparator.<String>comparingInt(word -> slips(written, word))
                .thenComparing(Comparator.naturalOrder()))
        .map(Spelling::didYouMean);
  }

  static String didYouMean(String word) {
    return "did you mean " + word + "?";
  }

  static boolean isNear(String written, String word, int mostSlips) {
    return Math.abs(written.length() - word.length()) <= mostSlips
        && slips(written, word) <= mostSlips;
  }

  /** How many letters were added, dropped, changed or swapped, ignoring case. */
  private static int slips(String written, String word) {
    char[] a = written.toLowerCase(Locale.ROOT).toCharArray();
    char[] b = word.toLowerCase(Locale.ROOT).toCharArray();
    int[][] cost = new int[a.length + 1][b.length + 1];
    for (int i = 0; i <= a.length; i++) {
      for (int j = 0; j <= b.length; j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int changed = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
        cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length][b.length];
  }
}
