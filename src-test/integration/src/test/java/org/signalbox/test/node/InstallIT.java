package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;
import org.signalbox.test.rig.TestApp;

/** The distribution archive, unpacked under a path with spaces. */
class InstallIT {
  @Test
  void itRunsAnApplicationAndTheNextStartUsesTheClassCache() throws IOException {
    Path home = unpack();
    String untouched = listing(home);
    Path cache = Places.newFolder("my cache");
    Path app = TestApp.folder(TestApp.routers());
    try (Node node = new Node().installedIn(home).with("SIGNALBOX_CACHE", cache.toString())) {
      node.start(app).http().post("/api/queues/Jobs/pause", "").expect(200);
      long id = node.http().submitJob("Jobs", "installed 1 persist:hibernate");
      node.stop();
      Eventually.until(() -> !endingIn(".jsa", cache).isEmpty());

      node.start(app).http().post("/api/queues/Jobs/resume", "").expect(200);

      node.http().awaitItem(id, "DONE");
      assertThat(node.process().output()).startsWith("Signalbox is ready.");
      assertThat(Files.readString(Path.of("/proc/" + node.process().pid() + "/maps")))
          .contains(endingIn(".jsa", cache).get(0).toRealPath().toString());
      node.stop();
    }
    assertThat(listing(home)).as("a home may be read-only").isEqualTo(untouched);
  }

  private static Path unpack() throws IOException {
    List<Path> archives = endingIn(".tar.gz", Places.HOME.getParent());
    assumeTrue(!archives.isEmpty() || System.getenv("CI") != null, "-Dquick makes no archive");
    Path home = Places.newFolder("my tools");
    Program.run("tar", "-xf", "" + archives.get(0), "-C", "" + home, "--strip-components=1");
    return home;
  }

  private static String listing(Path folder) {
    return Program.run("ls", "-lAR", "--full-time", folder.toString());
  }

  private static List<Path> endingIn(String suffix, Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }
}
