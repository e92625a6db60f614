package org.signalbox.test.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A process that a test started. It is killed when the tests end, if not before. */
public final class Program {
  private final Process process;
  private final Path output;

  private Program(Process process, Path output) {
    this.process = process;
    this.output = output;
  }

  public static Program start(Map<String, String> environment, List<String> command) {
    Path output = Places.newFolder("output").resolve("output.txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
    builder.directory(output.getParent().toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("SIGNALBOX_"));
    builder.environment().putAll(environment);
    try {
      Process process = builder.start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
      return new Program(process, output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a command that must succeed, and returns its output. */
  public static String run(String... command) {
    return start(Map.of(), List.of(command)).awaitSuccess();
  }

  /** Ends a server that a program of ours started and left behind. */
  static void endByPidFile(Path file) {
    try {
      if (Files.exists(file)) {
        long pid = Long.parseLong(Files.readAllLines(file).get(0));
        Files.delete(file);
        ProcessHandle.of(pid).ifPresent(ProcessHandle::destroy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String output() {
    try {
      return Files.readString(output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public void awaitOutput(String text) {
    Eventually.until(() -> !process.isAlive() || output().contains(text));
    assertThat(output()).contains(text);
  }

  public int awaitExit() {
    return process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
  }

  public String awaitSuccess() {
    assertThat(awaitExit()).as(this::output).isZero();
    return output();
  }

  /** Sends a signal, such as {@code KILL}, {@code TERM}, {@code STOP} or {@code CONT}. */
  public void signal(String name) {
    if (process.isAlive()) {
      start(Map.of(), List.of("sh", "-c", "kill -s " + name + " " + pid())).awaitExit();
    }
  }

  public void kill() {
    process.destroyForcibly();
    awaitExit();
  }
}
