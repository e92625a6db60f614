package org.signalbox.engine.application;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import java.nio.file.Path;
import java.util.Optional;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.ConfigurationReader;

/** The configuration and classes of the application that this node runs. */
@ApplicationScoped
public class Application {
  private static final String FOLDER_PROPERTY = "signalbox.app";

  private volatile Configuration configuration;

  @PostConstruct
  void readFirst() {
    configuration = read();
  }

  /** The configuration in effect. A refresh replaces it, so do not keep it. */
  public Configuration configuration() {
    return configuration;
  }

  /** The configuration as its file has it now. */
  public Configuration read() {
    return folder()
        .map(app -> ConfigurationReader.fromFolder(app, classes()))
        .or(() -> ConfigurationReader.fromArchive(classes()))
        .orElseThrow(Application::unconfigured);
  }

  public void use(Configuration refreshed) {
    configuration = refreshed;
  }

  /** Empty if the application is packed in the EAR. */
  Optional<Path> folder() {
    return Optional.ofNullable(System.getProperty(FOLDER_PROPERTY)).map(Path::of);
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
