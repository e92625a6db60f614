package org.signalbox.tymeac;

import org.jspecify.annotations.Nullable;

/**
 * One request to a function.
 *
 * @param input null, or {@code Serializable}
 * @param function the name of the function
 * @param waitSeconds how long a synchronous request waits; below 1 for the default of 30
 * @param priority 1 first; below 1 for the default
 */
public record TymeacParm(@Nullable Object input, String function, int waitSeconds, int priority) {}
