package org.signalbox.cli.ear;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What a jar holds, judged by its descriptors and by the annotations that its classes name. */
enum JarKind {
  EJBS,
  CDI_BEANS,
  LIBRARY;

  static final String EJB_DESCRIPTOR = "META-INF/ejb-jar.xml";
  private static final Pattern EJB_ANNOTATION =
      Pattern.compile("Ljakarta/ejb/(Stateless|Stateful|Singleton|MessageDriven);");
  private static final Pattern CDI_ANNOTATION =
      Pattern.compile(
          "Ljakarta/enterprise/context/(\\w+Scoped|Dependent);|Lorg/signalbox/QueueTask;");

  static JarKind of(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      if (holds(zip, EJB_DESCRIPTOR, EJB_ANNOTATION)) {
        return EJBS;
      }
      return holds(zip, "META-INF/beans.xml", CDI_ANNOTATION) ? CDI_BEANS : LIBRARY;
    }
  }

  private static boolean holds(ZipFile zip, String descriptor, Pattern annotation)
      throws IOException {
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (entry.getName().endsWith(".class")) {
        try (InputStream in = zip.getInputStream(entry)) {
          if (annotation.matcher(new String(in.readAllBytes(), ISO_8859_1)).find()) {
            return true;
          }
        }
      }
    }
    return zip.getEntry(descriptor) != null;
  }
}
