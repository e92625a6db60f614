package org.signalbox.engine.figures;

import java.time.Instant;

/** Figures, and when they were taken. */
public record Counted<T>(T value, Instant at) {}
