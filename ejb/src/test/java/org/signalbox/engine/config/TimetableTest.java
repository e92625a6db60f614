package org.signalbox.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
  private static final ZoneId PARIS = ZoneId.of("Europe/Paris");

  private static List<String> ticks(String cron, String after, int count) {
    Timetable timetable = CronTimetable.parse(cron, PARIS);
    return Stream.iterate(Instant.parse(after), timetable::next)
        .skip(1)
        .limit(count)
        .map(Instant::toString)
        .toList();
  }

  @Test
  void aSkippedTimeTicksAsTheClocksJump() {
    assertThat(ticks("30 2 * * *", "2026-03-28T12:00:00Z", 2))
        .containsExactly("2026-03-29T01:00:00Z", "2026-03-30T00:30:00Z");
  }

  @Test
  void aRepeatedTimeTicksOnce() {
    assertThat(ticks("30 2 * * *", "2026-10-24T12:00:00Z", 2))
        .containsExactly("2026-10-25T00:30:00Z", "2026-10-26T01:30:00Z");
    assertThat(ticks("30 2 * * *", "2026-10-25T01:10:00Z", 1))
        .containsExactly("2026-10-26T01:30:00Z");
  }

  @Test
  void aDayOfTheMonthOrOfTheWeekIsEnough() {
    assertThat(ticks("0 12 15 * mon", "2026-01-10T00:00:00Z", 3))
        .containsExactly("2026-01-12T11:00:00Z", "2026-01-15T11:00:00Z", "2026-01-19T11:00:00Z");
  }

  @ParameterizedTest
  @CsvSource({
    "0 12 * * 0, 2026-01-11T11:00:00Z",
    "0 12 * * 7, 2026-01-11T11:00:00Z",
    "0 12 * * MON-FRI, 2026-01-12T11:00:00Z",
    "0 12 29 2 *, 2028-02-29T11:00:00Z",
    "0 12 31 * *, 2026-01-31T11:00:00Z",
    "0 12 1 JUL *, 2026-07-01T10:00:00Z"
  })
  void findsTheNextDay(String cron, String tick) {
    assertThat(ticks(cron, "2026-01-10T00:00:00Z", 1)).containsExactly(tick);
  }

  @Test
  void describesItselfTheSameWayHoweverItIsWritten() {
    assertThat(CronTimetable.parse("30  2 * * mon", PARIS))
        .hasToString("cron 30 2 * * MON in Europe/Paris");
    assertThat(new IntervalTimetable(Duration.ofMinutes(1))).hasToString("every 60000ms");
  }

  @Property(tries = 40, seed = "1")
  void aDailyTimeTicksOnceOnEachDayAroundAChange(
      @ForAll @IntRange(max = 4) int hour,
      @ForAll @IntRange(max = 59) int minute,
      @ForAll boolean spring) {
    LocalDate first = LocalDate.parse(spring ? "2026-03-27" : "2026-10-23");
    String start = first.atStartOfDay(PARIS).toInstant().minusMillis(1).toString();

    assertThat(ticks(minute + " " + hour + " * * *", start, 5))
        .map(tick -> LocalDate.ofInstant(Instant.parse(tick), PARIS))
        .isEqualTo(first.datesUntil(first.plusDays(5)).toList());
  }

  @Property(tries = 20, seed = "1")
  void anHourlyTimeTicksEveryHourAcrossAChange(
      @ForAll @IntRange(max = 59) int minute, @ForAll boolean spring) {
    Instant first =
        Instant.parse(spring ? "2026-03-28T22:00:00Z" : "2026-10-24T22:00:00Z")
            .plusSeconds(60L * minute);

    assertThat(ticks(minute + " * * * *", first.toString(), 6))
        .isEqualTo(
            IntStream.rangeClosed(1, 6)
                .mapToObj(n -> first.plus(Duration.ofHours(n)).toString())
                .toList());
  }

  @Test
  void anIntervalIsDescribedInItsLargestUnitAndStoredInMilliseconds() {
    Timetable halfHourly = new IntervalTimetable(Duration.ofMinutes(30));

    assertThat(halfHourly.describe()).isEqualTo("every 30m");
    assertThat(halfHourly).hasToString("every 1800000ms");
    assertThat(new IntervalTimetable(Duration.ofMillis(1_500)).describe())
        .isEqualTo("every 1500ms");
  }
}
