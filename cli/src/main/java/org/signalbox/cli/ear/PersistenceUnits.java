package org.signalbox.cli.ear;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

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
        Document document = Xml.read(descriptor, "The persistence.xml of " + name);
        pointAt(lib.relativize(module).toString(), document);
        try (ZipOutputStream out =
            new ZipOutputStream(Files.newOutputStream(lib.resolve("units-of-" + name)))) {
          out.putNextEntry(new ZipEntry(DESCRIPTOR));
          Xml.write(document, out);
        }
        Files.delete(descriptor);
      }
    }
  }

  private static void pointAt(String module, Document document) {
    NodeList units = document.getElementsByTagNameNS("*", "persistence-unit");
    for (int i = 0; i < units.getLength(); i++) {
      Element unit = (Element) units.item(i);
      Node exclude = unit.getElementsByTagNameNS("*", EXCLUDE).item(0);
      if (exclude == null || exclude.getTextContent().strip().equals("false")) {
        addJarFile(unit, module);
      }
    }
  }

  private static void addJarFile(Element unit, String module) {
    Element jarFile = Xml.append(unit, "jar-file");
    jarFile.setTextContent(module);
    Node next = unit.getFirstChild();
    while (next != null && !AFTER_JAR_FILE.contains(String.valueOf(next.getLocalName()))) {
      next = next.getNextSibling();
    }
    unit.insertBefore(jarFile, next);
  }
}
