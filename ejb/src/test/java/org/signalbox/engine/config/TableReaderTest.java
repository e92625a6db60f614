package org.signalbox.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableReaderTest extends ReaderFixture {
  private static final String INBOX =
      "table.In.name = inbox\ntable.In.statement = call work(:msgid)\n";

  @Test
  void theDefaultsAreOneTaskAndThreeEvenlySpacedAttempts() {
    TableDefinition table = read(OWN, INBOX).tables().get(0);

    assertThat(table.processConnection().isSignalbox()).isTrue();
    assertThat(table.settings().threads()).isOne();
    assertThat(table.settings().attempts()).isEqualTo(3);
    assertThat(table.settings().delayAfter(2)).isEqualTo(Duration.ofSeconds(1));
    assertThat(table.settings().holdGroup()).isFalse();
  }

  @Test
  void onlyAnIdOutsideQuotesCommentsAndCastsIsBound() {
    assertThat(
            MessageSql.parse(
                "select ':msgid', \":msgid\", a::msgid, :MSGID::text /* :msgid */, :msgids, :msgid;"))
        .isEqualTo(
            new MessageSql(
                "select ':msgid', \":msgid\", a::msgid, ?::text /* :msgid */, :msgids, ?", 2));
  }

  @Test
  void aLoginIsNeverShown() {
    Configuration configuration =
        read(
            OWN,
            INBOX
                + "table.In.url = jdbc:mariadb://host/shop?password=secret\nIn#USoftPassword = secret");

    assertThat(configuration.tables().get(0).selectConnection().password()).isEqualTo("secret");
    assertThat(configuration.shown() + " " + configuration.tables())
        .contains("//host/shop")
        .doesNotContain("secret");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      In.ParalelTasks = 2                 | In.ParalelTasks            | did you mean In.ParallelTasks?
      'In#RetryCont = 2'                  | 'In#RetryCont'             | did you mean In#RetryCount?
      In.RetryCount = 0                   | In.RetryCount              | from 1 to
      table.In.idColumn = id; drop        | table.In.idColumn          | one column
      table.In.doneStatus = it's          | table.In.doneStatus        | letters, digits
      table.In.doneStatus = none          | table.In.doneStatus        | other than NONE
      table.In.processConnection = shop   | table.In.processConnection | add connection.shop.url
      table.In.url = mariadb://host       | table.In.url               | a JDBC URL
      table.In.user = clerk               | table.In.url               | is missing
      """)
  void aMistakeIsNamedInEitherFile(String line, String key, String message) {
    assertOnlyProblem(SHARED, INBOX + line, key, message);
  }

  @Test
  void aStatementMustUseTheId() {
    assertOnlyProblem(
        OWN, INBOX.replace(":msgid", "':msgid'"), "table.In.statement", "outside quotes");
  }
}
