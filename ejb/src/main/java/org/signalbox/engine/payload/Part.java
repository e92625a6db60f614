package org.signalbox.engine.payload;

import java.io.Serializable;
import java.util.Map;

/** One part of a join, as its firing sends it. */
public record Part(String component, Map<String, Serializable> attributes, Payload content) {}
