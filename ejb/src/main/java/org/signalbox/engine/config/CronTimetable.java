package org.signalbox.engine.config;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Locale;

/**
 * Ticks by a five-field cron expression. The library is asked only about fixed offsets; what a
 * change of the clocks means is decided here.
 */
final class CronTimetable implements Timetable {
  private static final CronParser PARSER =
      new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));
  private static final String EXPECTED =
      "five cron fields (minute, hour, day, month, weekday), such as 30 2 * * *";

  private final String expression;
  private final ZoneId zone;
  private final ExecutionTime ticks;
  private final boolean everyHour;

  private CronTimetable(String expression, ZoneId zone) {
    this.expression = expression;
    this.zone = zone;
    this.ticks = ExecutionTime.forCron(PARSER.parse(expression).validate());
    this.everyHour = expression.matches("\\S+ (\\*|\\*/1|0-23) .*");
  }

  static Timetable parse(String text, ZoneId zone) {
    CronTimetable cron;
    try {
      cron = new CronTimetable(text.replaceAll("\\s+", " ").toUpperCase(Locale.ROOT), zone);
    } catch (IllegalArgumentException e) {
      throw BadValue.expected(EXPECTED, text, String.valueOf(e.getMessage()));
    }
    if (cron.ticks.nextExecution(Instant.EPOCH.atZone(ZoneOffset.UTC)).isEmpty()) {
      throw BadValue.expected(EXPECTED, text, "that day never comes");
    }
    return cron;
  }

  @Override
  public Instant next(Instant after) {
    return everyHour ? nextByElapsedTime(after) : nextByWallClock(after);
  }

  /** A time that the clocks skip ticks as they jump; one that they repeat ticks the first time. */
  private Instant nextByWallClock(Instant after) {
    LocalDateTime time = LocalDateTime.ofInstant(after, zone);
    Instant tick;
    do {
      time = following(time);
      ZoneOffsetTransition change = zone.getRules().getTransition(time);
      tick = change != null && change.isGap() ? change.getInstant() : time.atZone(zone).toInstant();
    } while (!tick.isAfter(after));
    return tick;
  }

  /** What ticks in every hour must not pause for the hour that the clocks repeat. */
  private Instant nextByElapsedTime(Instant after) {
    ZoneRules rules = zone.getRules();
    Instant tick = following(after, rules.getOffset(after));
    for (ZoneOffsetTransition change = rules.nextTransition(after);
        change != null && !tick.isBefore(change.getInstant());
        change = rules.nextTransition(change.getInstant())) {
      tick = following(change.getInstant().minusSeconds(1), change.getOffsetAfter());
    }
    return tick;
  }

  private Instant following(Instant instant, ZoneOffset offset) {
    return following(LocalDateTime.ofInstant(instant, offset)).toInstant(offset);
  }

  private LocalDateTime following(LocalDateTime time) {
    return ticks
        .nextExecution(time.truncatedTo(ChronoUnit.MINUTES).atZone(ZoneOffset.UTC))
        .orElseThrow()
        .toLocalDateTime();
  }

  @Override
  public String toString() {
    return "cron " + expression + " in " + zone;
  }
}
