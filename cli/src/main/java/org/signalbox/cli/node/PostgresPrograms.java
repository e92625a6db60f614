package org.signalbox.cli.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.security.auth.module.UnixSystem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.DataFolder;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL programs, unpacked into a data folder and run from there. */
final class PostgresPrograms {
  static final String FOLDER = "postgres";

  private final Path workingFolder;
  private final Path installation;

  PostgresPrograms(Path jar, DataFolder data) throws IOException, InterruptedException {
    workingFolder = data.path();
    installation = data.folder(FOLDER).resolve(jar.getFileName().toString().replace(".jar", ""));
    if (!Files.exists(installation)) {
      Path draft = data.emptyFolder(FOLDER + "/draft");
      unpack(jar, draft);
      Files.move(draft, installation);
    }
  }

  private void unpack(Path jar, Path folder) throws IOException, InterruptedException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry archive =
          zip.stream().filter(entry -> entry.getName().endsWith(".txz")).findAny().orElseThrow();
      execute(
          List.of("tar", "-xof", "-", "-C", folder.toString()),
          new XZInputStream(zip.getInputStream(archive)));
    }
  }

  void run(String program, String... arguments) throws IOException, InterruptedException {
    runWithInput("", program, arguments);
  }

  void runWithInput(String input, String program, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    if (new UnixSystem().getUid() == 0) {
      // PostgreSQL refuses to run as root. In a new user namespace, root is nobody.
      command.addAll(List.of("unshare", "-U"));
    }
    command.add(installation.resolve("bin").resolve(program).toString());
    command.addAll(List.of(arguments));
    execute(command, new ByteArrayInputStream(input.getBytes(UTF_8)));
  }

  private void execute(List<String> command, InputStream input)
      throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder(command).directory(workingFolder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.matches("(PG|SIGNALBOX_).*"));
    Process process = builder.start();
    try (input;
        OutputStream stdin = process.getOutputStream()) {
      input.transferTo(stdin);
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new CommandException(
          output.startsWith("unshare:")
              ? "As root, PostgreSQL needs a user namespace, which this system denies ("
                  + output
                  + "). Run as another user, or set SIGNALBOX_DB_URL."
              : "The embedded database failed: " + output);
    }
  }
}
