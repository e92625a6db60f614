package org.signalbox.engine.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A file as people and their editors write it gives the clean file's result, or names the cause.
 */
class UntidyFileTest extends ReaderFixture {
  private static final String PATH = "directory.D.path";

  @ParameterizedTest
  @ValueSource(strings = {" \t\r\n", "\r", "\n\n  # a comment \\\n  "})
  void readsAFileAsEditorsSaveIt(String lineEnd) {
    String text = ORDERS + "orders.immediate = true\n";
    String saved = "\uFEFF" + (text + text).replace("true", "TRUE").replace("\n", lineEnd);

    assertThat(read(SHARED, saved).resolved()).isEqualTo(read(SHARED, text).resolved());
  }

  @Test
  void toleratesAnythingInOtherProductsKeysAndInComments() {
    String others =
        """
        # Réglages
        wt.société = Café\u00A0“Noël” # à revoir
        wt.home = C:\\users\\me
        wt.home = D:\\ptc\\
        wt.pattern = \\d+\\.\\u12
        """;

    assertThat(read(SHARED, expand(others + ORDERS).getBytes(ISO_8859_1)).resolved())
        .isEqualTo(read(SHARED, ORDERS).resolved());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {PATH + " = café", "dir = café\n" + PATH + " = $(dir)", "directory.Café.path = x"})
  void namesLatin1AsTheCause(String lines) {
    assertThatThrownBy(() -> read(SHARED, lines.getBytes(ISO_8859_1)))
        .hasMessageContainingAll("directory.", "save it as UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE"})
  void namesUtf16AsTheCause(String encoding) throws IOException {
    byte[] content = expand(ORDERS).getBytes(encoding);

    assertThatThrownBy(() -> read(SHARED, content))
        .hasMessageContainingAll("UTF-16", "save it as UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          data\\in                 | Windows path
          C:\\users\\me            | Windows path
          \\\\server\\share        | Windows path
          data\\new                | a backslash starts an escape
          data\\\\in               | write / for each backslash
          C:/data                  | no drive letters
          in\\;wt.home = x         | ends in a backslash
          in\\;# the next part     | ends in a backslash
          $(dir);dir = data\\in    | $(dir) has a backslash
          in # the inbox           | a comment needs a line of its own
          in #inbox                | a comment needs a line of its own
          "in"                     | remove the quotes
          “in”                     | remove the quotes
          \u00A0in                 | U+00A0
          in\u200B                 | U+200B
          """)
  void refusesAPathThatWouldBeMisread(String value, String message) {
    assertOnlyProblem(SHARED, PATH + " = " + value.replace(';', '\n'), PATH, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          order #1               | order #1
          a \\# b                | a # b
          \\u00e9\\u00A0\\:\\\\d | é\u00A0:\\d
          "quoted"               | "quoted"
          SET \\;  status = 1    | SET status = 1
          a=1&\\;  b=2           | a=1&b=2
          """)
  void keepsTextThatIsMeant(String written, String meant) {
    String schedule =
        "schedule.S.interval = 1h\nschedule.S.to = router:orders\nschedule.S.input = ";

    assertThat(read(OWN, ORDERS + schedule + written.replace(';', '\n')).resolved())
        .containsEntry("schedule.S.input", meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\u00A0\u00A0\u00A0orders.threads", "“orders.threads”", "orders.threads\u00A0"})
  void noticesOurKeyBehindPastedCharacters(String key) {
    assertThatThrownBy(() -> read(SHARED, ORDERS + key + " = 2"))
        .hasMessageContaining("type it again, as orders.threads");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "orders.event.1.when = #{input == ‘EU’}",
        "table.T.name = t\ntable.T.statement = UPDATE t SET status = ‘DONE’ WHERE id = :msgid"
      })
  void namesCurlyQuotesAsTheCause(String lines) {
    assertThatThrownBy(() -> read(OWN, ORDERS + lines)).hasMessageContaining("curly quotes");
  }

  @Test
  void doesNotShowAPasswordThatIsGivenTwice() {
    String table = "table.T.name = t\ntable.T.to = router:orders\n";

    assertThatThrownBy(
            () -> read(OWN, ORDERS + table + "T#USoftPassword = s3cret\nT.USoftPassword = 0ther"))
        .hasMessageContaining("conflicts with")
        .hasMessageNotContainingAny("s3cret", "0ther");
  }

  @Test
  void namesAFileWithAHiddenEnding() {
    assertThatThrownBy(() -> read(OWN + ".txt", ORDERS))
        .hasMessageContaining("rename \"signalbox.properties.txt\"");
  }
}
