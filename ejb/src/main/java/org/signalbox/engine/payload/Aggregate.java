package org.signalbox.engine.payload;

import java.io.StringWriter;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.signalbox.RefusedException;

/** A join's parts as an {@code XCSData} document. */
final class Aggregate {
  private static final Pattern NOT_XML =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

  private Aggregate() {}

  static String of(List<Part> parts, ClassLoader classes) {
    StringWriter document = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(document);
      xml.writeStartElement("XCSData");
      for (Part part : parts) {
        xml.writeCharacters("\n");
        write(part, classes, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return document + "\n";
  }

  private static void write(Part part, ClassLoader classes, XMLStreamWriter xml)
      throws XMLStreamException {
    byte[] content = part.content().document(classes);
    Optional<String> text = asXmlText(content);
    xml.writeStartElement("ProcessComponent");
    xml.writeAttribute("name", part.component());
    if (text.isEmpty()) {
      xml.writeAttribute("encoding", "base64");
    }
    xml.writeCharacters(text.orElseGet(() -> Base64.getEncoder().encodeToString(content)));
    xml.writeEndElement();
  }

  /** Empty for binary content. Line ends become LF, as any XML parser would make them. */
  private static Optional<String> asXmlText(byte[] content) {
    try {
      return Optional.of(Utf8.decode("The part", content))
          .filter(text -> !NOT_XML.matcher(text).find())
          .map(text -> text.replace("\r\n", "\n").replace('\r', '\n'));
    } catch (RefusedException notText) {
      return Optional.empty();
    }
  }
}
