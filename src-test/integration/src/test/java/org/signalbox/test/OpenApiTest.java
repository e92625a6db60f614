package org.signalbox.test;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class OpenApiTest {
  private static final String WEB = "../../web/target/classes";

  @Test
  void theDocumentListsExactlyWhatTheResourcesOffer() throws IOException {
    assertThat(documented()).containsExactlyInAnyOrderElementsOf(offered());
  }

  private static List<String> documented() throws IOException {
    List<String> operations = new ArrayList<>();
    String path = "";
    for (String line : Files.readAllLines(Paths.get(WEB, "org/signalbox/web/openapi.yaml"))) {
      if (line.startsWith("  /")) {
        path = line.strip().replace(":", "");
      } else if (line.matches(" {4}(get|post|put|patch|delete):.*")) {
        operations.add(line.strip().replaceFirst(":.*", "").toUpperCase(Locale.ROOT) + " " + path);
      }
    }
    return operations;
  }

  private static List<String> offered() {
    List<String> operations = new ArrayList<>();
    for (JavaClass resource : new ClassFileImporter().importPath(WEB)) {
      for (JavaMethod method : resource.getMethods()) {
        method.getAnnotations().stream()
            .filter(annotation -> annotation.getRawType().isAnnotatedWith(HttpMethod.class))
            .forEach(
                verb -> operations.add(verb.getRawType().getSimpleName() + " " + path(method)));
      }
    }
    assertThat(operations).isNotEmpty();
    return operations;
  }

  private static String path(JavaMethod method) {
    String path =
        "/%s/%s"
            .formatted(
                method.getOwner().getAnnotationOfType(Path.class).value(),
                method.tryGetAnnotationOfType(Path.class).map(Path::value).orElse(""));
    return path.replace("//", "/").replaceFirst("/$", "").replaceAll(":[^}]*", "");
  }
}
