package org.signalbox.engine.payload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.signalbox.JoinPart;
import org.w3c.dom.Element;

class AggregateTest {
  private static final ClassLoader CLASSES = AggregateTest.class.getClassLoader();

  @Property(tries = 300, seed = "1")
  void anyBytesGiveAWellFormedDocumentThatHoldsThem(@ForAll byte[] content) throws Exception {
    Element part = parse(aggregate("a\"<&>", content));

    assertThat(part.getAttribute("name")).isEqualTo("a\"<&>");
    if (part.hasAttribute("encoding")) {
      assertThat(Base64.getDecoder().decode(part.getTextContent())).isEqualTo(content);
    } else {
      assertThat(part.getTextContent())
          .isEqualTo(new String(content, UTF_8).replaceAll("\r\n?", "\n"));
    }
  }

  @Test
  void aByteOrderMarkAndCrlfGiveTheCleanResult() {
    String clean = "1,Zoë & <Tom> ]]> 🚂\n";
    byte[] saved = ("\uFEFF" + clean.replace("\n", "\r\n")).getBytes(UTF_8);

    assertThat(aggregate("p", saved).as(String.class, CLASSES))
        .isEqualTo(aggregate("p", clean.getBytes(UTF_8)).as(Object.class, CLASSES))
        .asString()
        .contains("Zoë &amp; &lt;Tom&gt; ]]&gt; 🚂");
  }

  @Test
  void textInAnotherEncodingIsMarkedRatherThanGuessed() throws Exception {
    assertThat(parse(aggregate("p", "Zoë".getBytes(ISO_8859_1))).getAttribute("encoding"))
        .isEqualTo("base64");
  }

  @Test
  void aListGivesThePartsAsTheyWereSent() {
    Payload parts =
        Payload.ofParts(
            List.of(
                new Part("n", Map.of("k", "v"), Payload.of(7)),
                new Part("t", Map.of(), Payload.of("a\r\n"))));

    List<?> list = (List<?>) parts.as(List.class, CLASSES);

    assertThat((JoinPart) list.get(0))
        .returns(7, part -> part.as(Integer.class))
        .returns(Map.of("k", "v"), JoinPart::attributes);
    assertThat(((JoinPart) list.get(1)).text()).isEqualTo("a\r\n");
  }

  private static Payload aggregate(String component, byte[] content) {
    return Payload.ofParts(List.of(new Part(component, Map.of(), Payload.of(content))));
  }

  private static Element parse(Payload aggregate) throws Exception {
    var document = new ByteArrayInputStream(aggregate.document(CLASSES));
    return (Element)
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(document)
            .getElementsByTagName("ProcessComponent")
            .item(0);
  }
}
