package org.signalbox.engine.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class ErrorTextTest {
  @Test
  void summaryIsOneShortLineWithoutNul() {
    var failure = new IllegalStateException("a\0b\nSEVERE forged" + "x".repeat(1_000_000));

    assertThat(ErrorText.summary(failure))
        .startsWith("java.lang.IllegalStateException: a b SEVERE")
        .hasSizeLessThan(2_100);
    assertThat(ErrorText.stackTrace(failure)).doesNotContain("\0").hasSizeLessThan(17_000);
  }

  @Test
  void summaryNamesTheRootCause() {
    var failure = new IllegalStateException("saving", new SQLException("duplicate key"));

    assertThat(ErrorText.summary(failure)).contains("saving", "duplicate key");
  }

  @Test
  void anExceptionThatCannotDescribeItselfIsNamed() {
    class Mute extends RuntimeException {
      @Override
      public String getMessage() {
        throw new UnsupportedOperationException();
      }
    }

    assertThat(ErrorText.summary(new Mute())).endsWith("Mute");
    assertThat(ErrorText.stackTrace(new Mute())).endsWith("Mute");
  }
}
