package org.signalbox.engine.payload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.signalbox.RefusedException.Reason.MALFORMED;
import static org.signalbox.RefusedException.Reason.TOO_LARGE;

import jakarta.json.JsonValue;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

class PayloadTest {
  private static final ClassLoader CLASSES = PayloadTest.class.getClassLoader();

  record Order(String id, BigDecimal total) implements Serializable {}

  static final class Link implements Serializable {
    Link next;

    static Link chain(int length) {
      Link head = null;
      for (int i = 0; i < length; i++) {
        Link link = new Link();
        link.next = head;
        head = link;
      }
      return head;
    }
  }

  private static Object roundTrip(Serializable value) {
    Payload sent = Payload.of(value);
    return Payload.stored(sent.kind(), sent.bytes()).as(Serializable.class, CLASSES);
  }

  private static void assertRefused(Serializable value, Reason reason, String message) {
    RefusedException refusal =
        catchThrowableOfType(RefusedException.class, () -> Payload.of(value));
    assertThat(refusal).hasMessageContaining(message);
    assertThat(refusal.reason()).isEqualTo(reason);
  }

  @Property(tries = 200, seed = "1")
  void textComesBackUnchanged(@ForAll String text) {
    assertThat(roundTrip(text)).isEqualTo(text);
  }

  @Property(tries = 50, seed = "1")
  void bytesComeBackUnchanged(@ForAll byte[] bytes) {
    assertThat(roundTrip(bytes)).isEqualTo(bytes);
  }

  @Test
  void neitherSenderNorHandlerCanChangeIt() {
    byte[] sent = {1};
    Payload payload = Payload.of(sent);
    sent[0] = 2;
    ((byte[]) payload.as(byte[].class, CLASSES))[0] = 3;

    assertThat(payload.bytes()).containsExactly(1);
  }

  @Test
  void admitsValuesCollectionsAndTheApplicationsClasses() {
    Serializable[] values = {
      1,
      'c',
      2.5,
      BigInteger.TEN,
      UUID.randomUUID(),
      Locale.FRANCE,
      new int[] {1},
      null,
      Instant.EPOCH.atZone(ZoneId.of("Europe/Paris")),
      java.sql.Timestamp.from(Instant.EPOCH),
      java.util.GregorianCalendar.from(Instant.EPOCH.atZone(ZoneId.of("Europe/Paris"))),
      EnumSet.of(ChronoUnit.DAYS),
      new ConcurrentHashMap<>(Map.of("a", List.of(Set.of(1)))),
      new TreeSet<>(String.CASE_INSENSITIVE_ORDER),
      new Order("o1", BigDecimal.ONE)
    };

    assertThat(roundTrip(values)).isEqualTo(values);
  }

  @Test
  void refusesAtOnceWhatCouldNotBeRead() {
    assertRefused("a" + (char) 0xD800, MALFORMED, "lone surrogate");
    assertRefused(
        new ArrayList<>(List.of(new Object())),
        MALFORMED,
        "java.lang.Object, which is not Serializable");
    assertRefused(new java.io.File("a"), MALFORMED, "java.io.File is not admitted");
    assertRefused(new org.hibernate.LockOptions(), MALFORMED, "LockOptions is not admitted");
    assertRefused(new byte[Limits.PAYLOAD_BYTES + 1], TOO_LARGE, "limit of 16777216 bytes");
    assertRefused(new long[Limits.PAYLOAD_BYTES / 8], TOO_LARGE, "limit of 16777216 bytes");
    assertRefused(Link.chain(Limits.DEPTH + 1), TOO_LARGE, "nested deeper");
    assertRefused(Link.chain(100_000), TOO_LARGE, "nested deeper");
  }

  @Test
  void refusesAnArrayLongerThanItsStream() {
    byte[] bytes = Payload.of(new long[0]).bytes();
    bytes[bytes.length - 4] = 0x7f;

    assertThatThrownBy(() -> Payload.stored(Payload.Kind.JAVA, bytes).as(Object.class, CLASSES))
        .hasMessageContaining("more than it can hold");
  }

  @Test
  void showsEveryKindAsJson() {
    assertThat(Payload.NONE.toJson(CLASSES)).isEqualTo(JsonValue.NULL);
    assertThat(Payload.of("a").toJson(CLASSES)).hasToString("\"a\"");
    assertThat(Payload.of(new byte[] {1, 2, 3}).toJson(CLASSES)).hasToString("\"AQID\"");
    assertThat(Payload.of(new Serializable[] {1, "a"}).toJson(CLASSES)).hasToString("[1,\"a\"]");
    assertThat(Payload.of(new Order("o1", BigDecimal.ONE)).toJson(CLASSES))
        .hasToString("{\"id\":\"o1\",\"total\":1}");
  }

  @Test
  void saysWhyItCannotBeShown() {
    Link circle = new Link();
    circle.next = circle;

    assertThat(
            List.of(
                Payload.of(circle),
                Payload.stored(Payload.Kind.JAVA, new byte[3]),
                Payload.stored(Payload.Kind.JSON, new byte[3])))
        .allSatisfy(
            payload -> assertThat(payload.toJson(CLASSES).toString()).contains("cannot be shown"));
  }
}
