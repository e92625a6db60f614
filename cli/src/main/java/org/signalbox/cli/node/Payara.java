package org.signalbox.cli.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;

/** Payara Micro in this JVM. Called by reflection, because a JDK 17 cannot compile against it. */
final class Payara implements AutoCloseable {
  private static final String EMBEDDED_API = "org.glassfish.embeddable.";

  private final ClassLoader loader;
  private final Object server;

  private Payara(Object micro) throws ReflectiveOperationException {
    loader = micro.getClass().getClassLoader();
    server =
        loader
            .loadClass("org.glassfish.internal.api.Globals")
            .getMethod("get", Class.class)
            .invoke(null, loader.loadClass(EMBEDDED_API + "GlassFish"));
  }

  /** Starts a server with nothing deployed, and makes its loader the thread's context loader. */
  static Payara boot(Path root, List<Path> libraries, List<String> settings) throws IOException {
    Path commands =
        Files.write(
            root.resolve("pre-boot.txt"),
            settings.stream()
                .map(setting -> "set configs.config.server-config." + setting)
                .toList());
    // Starting its services on several threads, Payara now and then deadlocks.
    System.setProperty("org.glassfish.startupThreadPolicy", "USE_NO_THREADS");
    String[] arguments = {
      "--nohazelcast",
      "--disablephonehome",
      "--rootdir",
      root.toString(),
      "--prebootcommandfile",
      commands.toString(),
      "--addlibs",
      libraries.stream().map(Path::toString).collect(joining(File.pathSeparator))
    };
    try {
      return new Payara(
          Class.forName("fish.payara.micro.boot.PayaraMicroLauncher")
              .getMethod("create", String[].class)
              .invoke(null, (Object) arguments));
    } catch (ReflectiveOperationException e) {
      throw CommandException.because("The server did not start", e);
    }
  }

  /** Runs an asadmin command, and returns its complaint if it failed. */
  Optional<String> attempt(String command, String... arguments) {
    Object runner = call(server, "GlassFish", "getCommandRunner");
    Object result = call(runner, "CommandRunner", "run", command, arguments);
    return call(result, "CommandResult", "getExitStatus").toString().equals("FAILURE")
        ? Optional.of(call(result, "CommandResult", "getOutput").toString().strip())
        : Optional.empty();
  }

  void run(String command, String... arguments) {
    Optional<String> complaint = attempt(command, arguments);
    if (complaint.isPresent()) {
      throw new CommandException("The server refused " + command + ": " + complaint.get());
    }
  }

  /** Returns once the application has drained and the server has stopped. */
  @Override
  public void close() {
    Thread.currentThread().setContextClassLoader(loader);
    System.setOut(withoutDebugLine(System.out));
    call(server, "GlassFish", "dispose");
  }

  /** Payara prints a list of its pools to standard output as it stops. */
  private static PrintStream withoutDebugLine(PrintStream out) {
    return new PrintStream(out, true, UTF_8) {
      @Override
      public void println(@Nullable String line) {
        if (line == null || !line.startsWith("JdbcRuntimeExtension,")) {
          super.println(line);
        }
      }
    };
  }

  private Object call(Object target, String type, String name, Object... arguments) {
    try {
      Class<?>[] types = new Class<?>[arguments.length];
      Arrays.setAll(types, i -> arguments[i].getClass());
      Method method = loader.loadClass(EMBEDDED_API + type).getMethod(name, types);
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw CommandException.because("The server failed", e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This Payara lacks " + type + "." + name, e);
    }
  }
}
