package org.signalbox.test.rig;

import com.sun.security.auth.module.UnixSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where a server keeps its data: an ordinary folder, or a small file system that can be filled. */
public final class Disk implements AutoCloseable {
  private static final String MOUNT =
      "mount -t tmpfs -o size=$1m tmpfs \"$0\" && echo mounted && exec sleep infinity";

  private final Path folder = Places.newFolder("disk");

  /** Keeps the private mount namespace of a small disk alive. Null for an ordinary one. */
  private Program holder;

  private Disk() {}

  public static Disk ordinary() {
    return new Disk();
  }

  /** A tmpfs that only the programs started on it can see. Ordinary if the system denies that. */
  public static Disk small(int megabytes) {
    Disk disk = new Disk();
    Program mount =
        Program.start(
            Map.of(),
            List.of("unshare", "-Urm", "sh", "-c", MOUNT, disk.folder.toString(), "" + megabytes));
    Eventually.until(() -> !mount.isAlive() || mount.output().equals("mounted\n"));
    disk.holder = mount.isAlive() ? mount : null;
    return disk;
  }

  public boolean isSmall() {
    return holder != null;
  }

  /** Takes every free byte. */
  public void fill() {
    if (!isSmall()) {
      throw new IllegalStateException("Only a small disk may be filled");
    }
    start(Map.of(), List.of("dd", "if=/dev/zero", "bs=1M", "of=" + ballast())).awaitExit();
  }

  public void free() {
    start(Map.of(), List.of("rm", "-f", ballast())).awaitSuccess();
  }

  @Override
  public void close() {
    if (isSmall()) {
      holder.kill();
    }
  }

  Path folder() {
    return folder;
  }

  boolean runsAsRoot() {
    return isSmall() || new UnixSystem().getUid() == 0;
  }

  Program start(Map<String, String> environment, List<String> command) {
    Stream<String> entry =
        isSmall()
            ? Stream.of("nsenter", "-t", "" + holder.pid(), "-U", "-m", "--preserve-credentials")
            : Stream.empty();
    return Program.start(environment, Stream.concat(entry, command.stream()).toList());
  }

  private String ballast() {
    return folder.resolve("ballast").toString();
  }
}
