package org.signalbox.test.docs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file. */
record Page(Path file, Node document) {
  private static final Parser MARKDOWN =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  record Block(int line, String kind, String text) {}

  static Page read(Path file) {
    return new Page(file, MARKDOWN.parse(Sources.read(file)));
  }

  Stream<Block> blocks() {
    return all(FencedCodeBlock.class)
        .map(
            block ->
                new Block(
                    block.getSourceSpans().get(0).getLineIndex() + 1,
                    block.getInfo(),
                    block.getLiteral()));
  }

  Stream<String> relativeLinks() {
    return Stream.concat(
            all(Link.class).map(Link::getDestination), all(Image.class).map(Image::getDestination))
        .filter(target -> !target.matches("[a-z]+:.*"));
  }

  /** As GitHub makes them of the headings. */
  List<String> anchors() {
    return all(Heading.class)
        .map(heading -> String.join("", within(heading).map(Page::text).toList()))
        .map(
            text ->
                text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d _-]", "").replace(' ', '-'))
        .toList();
  }

  private <T> Stream<T> all(Class<T> type) {
    return within(document).filter(type::isInstance).map(type::cast);
  }

  private static Stream<Node> within(Node parent) {
    List<Node> nodes = new ArrayList<>(List.of(parent));
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      within(child).forEach(nodes::add);
    }
    return nodes.stream();
  }

  private static String text(Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    }
    return node instanceof Code code ? code.getLiteral() : "";
  }
}
