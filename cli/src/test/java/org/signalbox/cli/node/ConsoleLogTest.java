package org.signalbox.cli.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;

class ConsoleLogTest {
  @Test
  void putsARecordAndItsRootCauseOnOneLine() {
    var record = new LogRecord(Level.WARNING, "Item {0}\n  failed");
    record.setParameters(new Object[] {"seven"});
    record.setThrown(new IllegalStateException(new IOException("disk\r\nfull")));

    assertThat(ConsoleLog.line(record))
        .matches("\\d\\d:\\d\\d:\\d\\d WARNING Item seven failed: java.io.IOException: disk full");
  }
}
