package org.signalbox.engine.directory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.signalbox.engine.config.DirectoryDefinition.IfExists;

class OutletTest {
  @TempDir Path folder;

  @Test
  void aRetryMakesNoSecondCopyEvenAfterAReaderTookTheFirst() throws IOException {
    Files.delete(deliver("one", IfExists.RENAME).orElseThrow());

    assertThat(deliver("one", IfExists.RENAME)).isEmpty();
    new Outlet(folder, "one").forget();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anotherFileOfTheSameNameIsKeptUnlessOverwritingIsAskedFor() throws IOException {
    Path first = deliver("one", IfExists.RENAME).orElseThrow();

    assertThat(deliver("two", IfExists.RENAME).orElseThrow())
        .hasFileName("report-17.csv")
        .hasContent("two");
    assertThatThrownBy(() -> deliver("three", IfExists.FAIL))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(first).hasContent("one");

    deliver("three", IfExists.OVERWRITE);
    assertThat(first).hasContent("three");
  }

  @Test
  void aDraftThatACrashLeftHalfWrittenIsWrittenAgain() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve(".signalbox-one.draft")).resolve("content"),
        "much longer");

    assertThat(deliver("one", IfExists.FAIL).orElseThrow()).hasContent("one");
  }

  private Optional<Path> deliver(String token, IfExists ifExists) throws IOException {
    var outlet = new Outlet(folder, token);
    outlet.draft(token.getBytes(UTF_8));
    Outlet.stage(List.of(outlet));
    return outlet.deliver("report.csv", ifExists, 17);
  }
}
