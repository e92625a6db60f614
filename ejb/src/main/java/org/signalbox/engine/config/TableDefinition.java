package org.signalbox.engine.config;

import java.lang.reflect.Method;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A queue table: a {@code @QueueTask} class, the {@code table.NAME.*} keys, or both.
 *
 * @param selection replaces the usual query for waiting rows
 * @param defect why this one service cannot start
 */
public record TableDefinition(
    String name,
    TableColumns columns,
    ConnectionDefinition selectConnection,
    ConnectionDefinition processConnection,
    @Nullable MessageSql selection,
    @Nullable MessageSql statement,
    @Nullable Method onMessage,
    @Nullable Target to,
    Duration interval,
    QueueSettings settings,
    @Nullable String defect) {}
