package org.signalbox.cli.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
  @TempDir Path path;

  @Test
  void keepsAGeneratedPasswordInAnOwnerOnlyFile() throws IOException {
    String password = new DataFolder(path).password("admin.password");

    assertThat(password).hasSize(32).isEqualTo(new DataFolder(path).password("admin.password"));
    assertThat(permissions(path.resolve("admin.password"))).isEqualTo("rw-------");
  }

  @Test
  void keepsOddCharactersInTheNodeFile() throws IOException {
    String password = " a:b=c\\:d\\ ${e} \"é'#\n";
    var login = new Login("tcp://127.0.0.1:1", "admin", password);
    var data = new DataFolder(path);

    new NodeFile(URI.create("http://127.0.0.1:2"), password, login, login).writeTo(data);

    NodeFile node = NodeFile.read(data.nodeFile()).orElseThrow();
    assertThat(node.adminPassword()).isEqualTo(password);
    assertThat(node.isAlive()).isTrue();
    assertThat(Files.readAllLines(data.nodeFile())).contains("http.url=http://127.0.0.1:2");
    assertThat(permissions(data.nodeFile())).isEqualTo("rw-------");
  }

  @Test
  void emptyingAFolderSparesWhatItLinksTo() throws IOException {
    var data = new DataFolder(path);
    Path kept = Files.createFile(data.folder("kept").resolve("file"));
    Files.createSymbolicLink(data.folder("work").resolve("link"), kept.getParent());

    assertThat(data.emptyFolder("work")).isEmptyDirectory();
    assertThat(kept).exists();
  }

  private static String permissions(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }
}
