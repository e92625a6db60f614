package org.signalbox.engine.admin;

import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** The bulky parts of an item, for display. */
public record ItemContent(
    JsonValue input,
    JsonValue args,
    JsonValue result,
    JsonValue attributes,
    JsonValue stackTrace) {}
