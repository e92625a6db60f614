package org.signalbox.engine.payload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.signalbox.RefusedException;

class LimitsTest {
  @Test
  void acceptsANameUpToTheLimit() {
    String name = "😀" + "x".repeat(Limits.NAME_LENGTH - 2);

    assertThat(Limits.requireName("key", name)).isEqualTo(name);
  }

  @Test
  void refusesANameThatCouldNotBeStored() {
    assertThat(List.of(" ", "a\0", "a" + (char) 0xDC00, "x".repeat(Limits.NAME_LENGTH + 1)))
        .allSatisfy(
            name ->
                assertThatThrownBy(() -> Limits.requireName("key", name))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageStartingWith("key "));
  }
}
