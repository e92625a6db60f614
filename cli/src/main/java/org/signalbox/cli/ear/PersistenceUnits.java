package org.signalbox.cli.ear;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.signalbox.cli.home.CommandException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * Makes a module's persistence units the whole EAR's. A server looks a unit up in the module of the
 * calling EJB, which for a handler is the engine's.
 */
final class PersistenceUnits {
  private static final String DESCRIPTOR = "META-INF/persistence.xml";
  private static final String EXCLUDE = "exclude-unlisted-classes";
  private static final Set<String> AFTER_JAR_FILE =
      Set.of("class", EXCLUDE, "shared-cache-mode", "validation-mode", "properties");

  private PersistenceUnits() {}

  /** Moves the module's descriptor, if it has one, to a jar of its own in {@code lib}. */
  static void share(Path module, Path lib) throws IOException {
    String name = module.getFileName().toString();
    try (FileSystem jar = FileSystems.newFileSystem(module)) {
      Path descriptor = jar.getPath(DESCRIPTOR);
      if (Files.exists(descriptor)) {
        try (InputStream in = Files.newInputStream(descriptor);
            ZipOutputStream out =
                new ZipOutputStream(Files.newOutputStream(lib.resolve("units-of-" + name)))) {
          out.putNextEntry(new ZipEntry(DESCRIPTOR));
          copyPointingAt("../" + name, in, out);
        }
        Files.delete(descriptor);
      }
    } catch (SAXException | ParserConfigurationException | TransformerException e) {
      throw CommandException.because("The persistence.xml of " + name + " cannot be read", e);
    }
  }

  private static void copyPointingAt(String module, InputStream in, OutputStream out)
      throws IOException, SAXException, ParserConfigurationException, TransformerException {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
    parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    Document document = parsers.newDocumentBuilder().parse(in);
    NodeList units = document.getElementsByTagNameNS("*", "persistence-unit");
    for (int i = 0; i < units.getLength(); i++) {
      Element unit = (Element) units.item(i);
      Node exclude = unit.getElementsByTagNameNS("*", EXCLUDE).item(0);
      if (exclude == null || exclude.getTextContent().strip().equals("false")) {
        addJarFile(unit, module);
      }
    }
    TransformerFactory.newDefaultInstance()
        .newTransformer()
        .transform(new DOMSource(document), new StreamResult(out));
  }

  private static void addJarFile(Element unit, String module) {
    Element jarFile = unit.getOwnerDocument().createElementNS(unit.getNamespaceURI(), "jar-file");
    jarFile.setTextContent(module);
    Node next = unit.getFirstChild();
    while (next != null && !AFTER_JAR_FILE.contains(String.valueOf(next.getLocalName()))) {
      next = next.getNextSibling();
    }
    unit.insertBefore(jarFile, next);
  }
}
