package org.signalbox.cli.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;

/** Payara Micro in this JVM. Called by reflection, because a JDK 17 cannot compile against it. */
final class Payara implements AutoCloseable {
  private static final String EMBEDDED_API = "org.glassfish.embeddable.";

  private final Object server;

  private Payara(Object server) {
    this.server = server;
  }

  /** Starts a server with nothing deployed, from the jars that {@code bootJar} lists. */
  static Payara boot(Path bootJar, Path root, List<String> settings) throws IOException {
    Path commands =
        Files.write(
            root.resolve("pre-boot.txt"),
            settings.stream()
                .map(setting -> "set configs.config.server-config." + setting)
                .toList());
    setBootProperties(bootJar, root);
    String[] arguments = {
      "--nohazelcast",
      "--disablephonehome",
      "--rootdir",
      root.toString(),
      "--prebootcommandfile",
      commands.toString()
    };
    try {
      Class.forName("fish.payara.micro.impl.PayaraMicroImpl")
          .getMethod("create", String[].class)
          .invoke(null, (Object) arguments);
      return new Payara(
          Class.forName("org.glassfish.internal.api.Globals")
              .getMethod("get", Class.class)
              .invoke(null, Class.forName(EMBEDDED_API + "GlassFish")));
    } catch (ReflectiveOperationException e) {
      throw CommandException.because("The server did not start", e);
    }
  }

  /** Micro's own launcher would do this, but wants its jars inside the root folder. */
  private static void setBootProperties(Path bootJar, Path root) throws IOException {
    System.setProperty("fish.payara.micro.BootJar", bootJar.toUri().toString());
    System.setProperty("fish.payara.micro.UnpackDir", root.toString());
    // Starting its services on several threads, Payara now and then deadlocks.
    System.setProperty("org.glassfish.startupThreadPolicy", "USE_NO_THREADS");
    // Payara would put in its own list, which has authorities that the JDK has long dropped.
    System.getProperties()
        .putIfAbsent(
            "javax.net.ssl.trustStore",
            Path.of(System.getProperty("java.home"), "lib", "security", "cacerts").toString());
    Properties defaults = new Properties();
    try (InputStream in = Payara.class.getResourceAsStream("/MICRO-INF/payara-boot.properties")) {
      defaults.load(in);
    }
    defaults.forEach(System.getProperties()::putIfAbsent);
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

  private static Object call(Object target, String type, String name, Object... arguments) {
    try {
      Class<?>[] types = new Class<?>[arguments.length];
      Arrays.setAll(types, i -> arguments[i].getClass());
      Method method = Class.forName(EMBEDDED_API + type).getMethod(name, types);
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw CommandException.because("The server failed", e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This Payara lacks " + type + "." + name, e);
    }
  }
}
