package org.signalbox.engine.application;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import java.nio.file.Path;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.ConfigurationReader;

/** The configuration and classes of the application that this node runs. */
@ApplicationScoped
public class Application {
  private static final String FOLDER_PROPERTY = "signalbox.app";

  private Configuration configuration;

  @PostConstruct
  void read() {
    String folder = System.getProperty(FOLDER_PROPERTY);
    configuration =
        folder != null
            ? ConfigurationReader.fromFolder(Path.of(folder), classes())
            : ConfigurationReader.fromArchive(classes()).orElseThrow(Application::unconfigured);
  }

  public Configuration configuration() {
    return configuration;
  }

  public ClassLoader classes() {
    return Application.class.getClassLoader();
  }

  private static IllegalStateException unconfigured() {
    return new IllegalStateException(
        "Signalbox has no configuration. Build the EAR with `signalbox ear APP`, or set the"
            + " system property %s to the application's folder.".formatted(FOLDER_PROPERTY));
  }
}
