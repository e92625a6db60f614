package org.signalbox.test.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.signalbox.client.Json;
import org.signalbox.engine.database.Migrations;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Postgres;
import org.xml.sax.InputSource;
import org.yaml.snakeyaml.Yaml;

/** Checks every fenced block and relative link in every Markdown file. */
class ManualIT {
  @TestFactory
  Stream<DynamicTest> everySnippetHolds() {
    return pages().flatMap(page -> page.blocks().map(block -> test(page, block)));
  }

  @TestFactory
  Stream<DynamicTest> everyLinkLeadsSomewhere() {
    return pages()
        .map(
            page ->
                dynamicTest(
                    name(page),
                    () ->
                        assertThat(page.relativeLinks().filter(link -> !leadsSomewhere(page, link)))
                            .as("Broken links in " + name(page))
                            .isEmpty()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          properties | queue.Charge.treads = 2                  | threads
          properties | queue.Q.method = com.example.Missing.run | not found
          java       | signalbox.post("Charge", payment);       | cannot find symbol
          sh         | cd app && ./signalbox run --prot 1       | --prot
          sh         | ./no-such-script                         | no-such-script
          sql        | select no_column from signalbox.item     | no_column
          cobol      | STOP RUN                                 | No rule
          """)
  void aWrongSnippetIsFound(String kind, String text, String complaint) {
    assertThatThrownBy(() -> check(kind, text + "\n")).hasStackTraceContaining(complaint);
  }

  private static DynamicTest test(Page page, Page.Block block) {
    String place = name(page) + ":" + block.line();
    return dynamicTest(
        place,
        () -> {
          try {
            check(block.kind(), block.text());
          } catch (Exception | AssertionError e) {
            fail(place + ": " + e.getMessage(), e);
          }
        });
  }

  private static void check(String kind, String text) throws Exception {
    if (!kind.equals("sh") && Sources.hasExcerpt(text)) {
      return;
    }
    switch (kind) {
      case "java" -> JavaSnippet.check(text);
      case "properties" -> PropertiesSnippet.check(text);
      case "sh" -> ShellSnippet.check(text);
      case "sql" -> runOnANewDatabase(text);
      case "json" -> assertThat(Json.parse(text)).isPresent();
      case "yaml" -> assertThat(new Yaml().<Object>load(text)).isNotInstanceOf(String.class);
      case "xml" ->
          DocumentBuilderFactory.newDefaultInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader("<snippet>" + text + "</snippet>")));
      case "", "text" -> checkSessionOrDrawing(text);
      default -> fail("No rule covers a block of the kind '%s' that no tested file holds", kind);
    }
  }

  /** Of a terminal's session, the commands are checked. A drawing has nothing to check. */
  private static void checkSessionOrDrawing(String text) {
    String commands =
        text.lines()
            .filter(line -> line.startsWith("$ "))
            .map(line -> line.substring(2))
            .collect(Collectors.joining("\n"));
    if (!commands.isEmpty()) {
      ShellSnippet.check(commands);
    } else if (text.chars()
        .noneMatch(c -> Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c)))) {
      fail("No rule covers this block. Name its kind, or show its command after '$ '.");
    }
  }

  private static void runOnANewDatabase(String sql) {
    try (Db db = Postgres.shared().newDatabase()) {
      Migrations.apply(db.source());
      db.execute(sql);
    }
  }

  private static boolean leadsSomewhere(Page page, String link) {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
    return target.toFile().exists()
        && (parts.length == 1 || Page.read(target).anchors().contains(parts[1]));
  }

  private static Stream<Page> pages() {
    assertThat(Sources.markdown()).contains(Places.CHECKOUT.resolve("README.md"));
    return Sources.markdown().map(Page::read);
  }

  private static String name(Page page) {
    return Places.CHECKOUT.relativize(page.file()).toString();
  }
}
