package org.signalbox.cli.home;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** The file {@code node.properties}, which says how to reach a running node. */
public final class NodeFile {
  private final Properties values = new Properties();

  private NodeFile() {}

  /** Describes this process. */
  public NodeFile(URI http, String adminPassword, Login broker, Login database) {
    values.setProperty("pid", Long.toString(ProcessHandle.current().pid()));
    values.setProperty("http.url", http.toString());
    values.setProperty("admin.password", adminPassword);
    values.setProperty("broker.url", broker.url());
    values.setProperty("db.url", database.url());
    values.setProperty("db.user", database.user());
    values.setProperty("db.password", database.password());
  }

  public static Optional<NodeFile> read(Path file) throws IOException {
    try (Reader in = Files.newBufferedReader(file)) {
      NodeFile node = new NodeFile();
      node.values.load(in);
      return Optional.of(node);
    } catch (NoSuchFileException noNode) {
      return Optional.empty();
    }
  }

  public void writeTo(DataFolder data) throws IOException {
    StringWriter text = new StringWriter();
    values.store(text, "A running Signalbox node");
    // A colon needs no escape in a value, and people copy URLs from this file.
    data.write(data.nodeFile(), text.toString().replace("\\:", ":"));
  }

  /** False for the file that a killed node leaves behind. */
  public boolean isAlive() {
    return ProcessHandle.of(Long.parseLong(values.getProperty("pid"))).isPresent();
  }

  public URI httpUrl() {
    return URI.create(values.getProperty("http.url"));
  }

  public String adminPassword() {
    return values.getProperty("admin.password");
  }
}
