package org.signalbox.engine.directory;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.signalbox.engine.config.ConfigurationReader;
import org.signalbox.engine.config.DirectoryDefinition;

class ScannerTest {
  private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
  private static final int OLD = 60_000;

  @TempDir Path app;

  @Test
  void hiddenUnfinishedAndLinkedFilesAndSubfoldersAreLeft() throws IOException {
    write(OLD, "a.csv", ".hidden", "~$a.xlsx", "b.csv.part", "sub/c.csv");
    Files.createSymbolicLink(app.resolve("in/link.csv"), app.resolve("in/a.csv"));

    assertThat(ready(scanner(""), 0)).containsExactly("a.csv");
  }

  @Test
  void filtersIgnoreCaseAndSubfoldersLeaveOutWhatWasMoved() throws IOException {
    write(
        OLD,
        "Order-1.CSV",
        "order-1.txt",
        "note.csv",
        "sub/order-2.csv",
        "done/order-3.csv",
        ".rejected/order-4.csv");

    assertThat(
            ready(
                scanner("names = order-?.*\nextensions = csv\nsubfolders = true\nmoveTo = in/done"),
                0))
        .containsExactly("Order-1.CSV", "sub/order-2.csv");
  }

  @Test
  void aFileIsTakenOnlyOnceItHasRested() throws IOException {
    write(OLD, "old");
    write(1_999, "fresh");

    assertThat(ready(scanner(""), 0)).containsExactly("old");
    assertThat(ready(scanner(""), 1)).containsExactly("old", "fresh");
  }

  @Test
  void filesThatCameTogetherAreTakenTogether() throws IOException {
    write(2_010, "first");
    write(1_990, "second");

    assertThat(ready(scanner(""), 0)).isEmpty();
    assertThat(ready(scanner(""), 1_000)).containsExactly("first", "second");
  }

  @Test
  void aFileFromTheFutureIsTakenOnceItWasSeenToRest() throws IOException {
    Scanner scanner = scanner("");
    write(-OLD, "ahead");

    assertThat(ready(scanner, 0)).isEmpty();
    assertThat(ready(scanner, 1_999)).isEmpty();
    assertThat(ready(scanner, 2_000)).containsExactly("ahead");
  }

  private Scanner scanner(String keys) throws IOException {
    String text = ("path = in\nto = jms:Q\n" + keys).strip().replaceAll("(?m)^", "directory.In.");
    Files.writeString(app.resolve("signalbox.properties"), text + "\njms.Q.queue = q");
    DirectoryDefinition in =
        ConfigurationReader.fromFolder(app, getClass().getClassLoader()).directories().get(0);
    return new Scanner(in.path(), in.listening());
  }

  private List<String> ready(Scanner scanner, int millisLater) throws IOException {
    return scanner.readyFiles(NOW.plusMillis(millisLater)).stream()
        .map(file -> app.resolve("in").relativize(file.path()).toString())
        .toList();
  }

  private void write(int ageMillis, String... names) throws IOException {
    for (String name : names) {
      Path file = app.resolve("in").resolve(name);
      Files.createDirectories(file.getParent());
      Files.setLastModifiedTime(
          Files.writeString(file, name), FileTime.from(NOW.minusMillis(ageMillis)));
    }
  }
}
