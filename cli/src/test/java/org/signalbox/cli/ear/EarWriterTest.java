package org.signalbox.cli.ear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.ejb.Stateless;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.signalbox.cli.home.AppFolder;

class EarWriterTest {
  @Stateless
  static class Ejb {}

  @ApplicationScoped
  static class Bean {}

  static class Plain {}

  @TempDir Path folder;

  @Test
  void makesModulesOfJarsWithBeansAndLibrariesOfTheRest() throws IOException {
    Path bare = zip(folder.resolve("bare.ear"), "lib/api.jar", "META-INF/hibernate.properties");
    Files.writeString(folder.resolve("signalbox.properties"), "signalbox.grace = 5s");
    Path lib = Files.createDirectory(folder.resolve("lib"));
    jar(lib.resolve("ejbs.jar"), Ejb.class);
    jar(lib.resolve("beans.jar"), Bean.class);
    jar(lib.resolve("plain.jar"), Plain.class);

    EarWriter.write(
        bare, Optional.empty(), AppFolder.at(folder), List.of(), folder.resolve("out/app.ear"));

    try (FileSystem ear = FileSystems.newFileSystem(folder.resolve("out/app.ear"));
        FileSystem beans = FileSystems.newFileSystem(ear.getPath("beans.jar"));
        FileSystem support =
            FileSystems.newFileSystem(ear.getPath("lib/signalbox-configuration.jar"))) {
      assertThat(ear.getPath("ejbs.jar")).hasSameBinaryContentAs(lib.resolve("ejbs.jar"));
      assertThat(ear.getPath("lib/plain.jar")).hasSameBinaryContentAs(lib.resolve("plain.jar"));
      assertThat(Files.readString(beans.getPath("META-INF/ejb-jar.xml")))
          .contains(ModuleMarker.class.getName());
      assertThat(support.getPath("org/signalbox/cli/ear/ModuleMarker.class")).exists();
      assertThat(support.getPath("META-INF/signalbox/signalbox.properties"))
          .hasContent("signalbox.grace = 5s");
    }
  }

  @Test
  void addsTheModulesToAnExistingEarWhichKeepsItsOwnLibraries() throws IOException {
    Path bare =
        zip(
            folder.resolve("bare.ear"),
            "signalbox-ejb.jar",
            "signalbox.war",
            "lib/signalbox-api-2.jar",
            "lib/jandex-3.jar",
            "lib/flyway-1.jar",
            "META-INF/hibernate.properties",
            "META-INF/glassfish-application.xml");
    Path own =
        zip(
            folder.resolve("own.ear"),
            "META-INF/MANIFEST.MF",
            "shop.jar",
            "APP-INF/lib/org.signalbox-signalbox-api-1.jar",
            "APP-INF/lib/io.smallrye-jandex-2.jar");
    try (FileSystem ear = FileSystems.newFileSystem(own)) {
      Files.writeString(
          ear.getPath("META-INF/application.xml"),
          "<application><module><ejb>shop.jar</ejb></module><library-directory>APP-INF/lib</library-directory></application>");
    }
    Files.writeString(folder.resolve("signalbox.properties"), "");
    jar(Files.createDirectory(folder.resolve("lib")).resolve("ejbs.jar"), Ejb.class);
    List<String> notes = new ArrayList<>();
    Path output = folder.resolve("both.ear");

    EarWriter.write(
        bare,
        Optional.of(new ExistingEar(own, notes::add)),
        AppFolder.at(folder),
        List.of(),
        output);

    try (FileSystem ear = FileSystems.newFileSystem(output);
        Stream<Path> libraries = Files.list(ear.getPath("APP-INF/lib"))) {
      assertThat(libraries.map(jar -> jar.getFileName().toString()))
          .containsExactlyInAnyOrder(
              "signalbox-api-2.jar",
              "io.smallrye-jandex-2.jar",
              "flyway-1.jar",
              "signalbox-configuration.jar");
      assertThat(Files.readString(ear.getPath("META-INF/application.xml")))
          .containsSubsequence(
              "signalbox-ejb.jar", "shop.jar", "ejbs.jar", "signalbox.war", "<library-directory>");
    }
    assertThat(notes).singleElement().asString().contains("jandex-2.jar", "jandex-3.jar");
    assertThatThrownBy(() -> new ExistingEar(output, notes::add))
        .hasMessageContaining("holds Signalbox already");
  }

  private static Path zip(Path file, String... entries) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
      }
    }
    return file;
  }

  private static void jar(Path file, Class<?> type) throws IOException {
    String name = type.getName().replace('.', '/') + ".class";
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file));
        InputStream in = type.getResourceAsStream("/" + name)) {
      zip.putNextEntry(new ZipEntry(name));
      in.transferTo(zip);
    }
  }
}
