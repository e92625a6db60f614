package org.signalbox.engine.admin;

import jakarta.json.JsonValue;

/** The bulky parts of an item, for display. */
public record ItemContent(
    JsonValue input,
    JsonValue args,
    JsonValue result,
    JsonValue attributes,
    JsonValue stackTrace) {}
