package org.signalbox.engine.config;

import java.lang.reflect.Method;

/**
 * A target class that an {@link EventRule} takes.
 *
 * @param method its own, else the event's, else the router's
 */
public record TargetRule(Class<?> type, Method method) {}
