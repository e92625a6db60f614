package org.signalbox.cli.isolated;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.Trial;
import org.signalbox.engine.application.Invocations;
import org.signalbox.engine.config.ConfigurationReader;
import org.signalbox.engine.config.PluginLoader;
import org.signalbox.engine.config.QueueDefinition;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Payload;
import org.signalbox.tymeac.TymeacInterface;
import org.signalbox.tymeac.TymeacParm;

/** Calls a handler as the engine will, but with no injection and no transaction. */
public final class EngineTrial implements Trial {
  private final ClassLoader classes = getClass().getClassLoader();

  @Override
  public String run(Path app, String queue, String input) {
    QueueDefinition definition =
        ConfigurationReader.fromFolder(app, classes).queues().stream()
            .filter(candidate -> candidate.name().equals(queue))
            .findFirst()
            .orElseThrow(() -> new CommandException("The application has no queue " + queue + "."));
    try (PluginLoader plugins = PluginLoader.open(Optional.of(app), classes)) {
      Payload payload = Payload.json(JsonText.parse(input));
      return invoke(definition, payload, plugins).toJson(plugins).toString();
    } catch (Throwable thrown) {
      throw new CommandException("The handler threw " + thrown, thrown);
    }
  }

  private Payload invoke(QueueDefinition queue, Payload input, PluginLoader plugins)
      throws Throwable {
    Method method = queue.method();
    if (method == null) {
      Method main = plugins.main(Objects.requireNonNull(queue.mainClass()));
      return Invocations.invokeMain(main, input, new NoServer(), classes);
    }
    return Invocations.invoke(
        method, instanceFor(method), Invocations.bind(method, classes, input));
  }

  private static @Nullable Object instanceFor(Method method) throws ReflectiveOperationException {
    if (Modifier.isStatic(method.getModifiers())) {
      return null;
    }
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static final class NoServer implements TymeacInterface {
    @Override
    public Object[] syncRequest(TymeacParm request) {
      throw refusal();
    }

    @Override
    public Object[] asyncRequest(TymeacParm request) {
      throw refusal();
    }

    @Override
    public String shutRequest(boolean kill) {
      throw refusal();
    }

    private static IllegalStateException refusal() {
      return new IllegalStateException("'signalbox try' has no server to ask");
    }
  }
}
