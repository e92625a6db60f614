package org.signalbox.cli.ear;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.signalbox.cli.home.CommandException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** An EAR's list of modules. Without one, the server finds them by itself. */
final class ApplicationXml {
  private final Path file;

  ApplicationXml(FileSystem ear) {
    file = ear.getPath("/META-INF/application.xml");
  }

  Path libraryFolder() throws IOException {
    Node named = Files.exists(file) ? elements(read(), "library-directory").item(0) : null;
    String name = named == null ? "lib" : named.getTextContent().strip();
    if (name.isEmpty()) {
      throw new CommandException(
          "The EAR's application.xml has an empty library-directory, and Signalbox needs one.");
    }
    return file.getRoot().resolve(name).normalize();
  }

  /** With {@code initialize-in-order}, the others can use one that comes {@code first}. */
  void addEjbModule(String jar, boolean first) throws IOException {
    addModule(first, module -> Xml.append(module, "ejb").setTextContent(jar));
  }

  /** It goes last, and so stops first: that lets handlers finish while their modules still run. */
  void addWebModule(String war, String contextRoot) throws IOException {
    addModule(
        false,
        module -> {
          Element web = Xml.append(module, "web");
          Xml.append(web, "web-uri").setTextContent(war);
          Xml.append(web, "context-root").setTextContent(contextRoot);
        });
  }

  private void addModule(boolean first, Consumer<Element> content) throws IOException {
    if (!Files.exists(file)) {
      return;
    }
    Document document = read();
    NodeList modules = elements(document, "module");
    if (modules.getLength() == 0) {
      throw new CommandException("The EAR's application.xml lists no module.");
    }
    Node next = first ? modules.item(0) : modules.item(modules.getLength() - 1).getNextSibling();
    Element module = Xml.append(document.getDocumentElement(), "module");
    content.accept(module);
    document.getDocumentElement().insertBefore(module, next);
    try (OutputStream out = Files.newOutputStream(file)) {
      Xml.write(document, out);
    }
  }

  private Document read() throws IOException {
    return Xml.read(file, "The EAR's application.xml");
  }

  private static NodeList elements(Document document, String name) {
    return document.getElementsByTagNameNS("*", name);
  }
}
