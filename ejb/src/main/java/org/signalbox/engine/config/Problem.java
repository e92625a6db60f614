package org.signalbox.engine.config;

/**
 * One thing that is wrong with a configuration.
 *
 * @param key the key as it is written, or the file's name when the whole file is at fault
 * @param message what was expected, what was found, and the likely fix
 */
public record Problem(String key, String message) {
  @Override
  public String toString() {
    return key + ": " + message;
  }
}
