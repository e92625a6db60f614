package org.signalbox.test.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.signalbox.test.rig.Places;

/** Compiles Java against the API. Each paragraph is statements, or else a member of a class. */
final class JavaSnippet {
  private static final String MEMBER = "(?s)(@|(public|private|static|class|record|void) ).*";

  /** With the names that the manual's fragments take for granted. */
  private static final String CLASS =
      """
      import com.example.orders.OrderPlaced;
      import com.google.gson.JsonObject;
      import jakarta.annotation.*;
      import jakarta.ejb.Singleton;
      import jakarta.ejb.Startup;
      import jakarta.enterprise.context.*;
      import jakarta.enterprise.event.*;
      import jakarta.inject.Inject;
      import java.net.URI;
      import java.sql.*;
      import java.time.*;
      import java.util.*;
      import org.signalbox.*;
      import org.signalbox.client.*;
      import org.signalbox.kit.*;

      abstract class Snippet {
        record Order(String number, String customer) implements java.io.Serializable {}
        record Payment(String id) implements java.io.Serializable {}
        static class PriceCache extends BaseService {
          protected boolean refreshable() { return true; }
          protected void doRefresh() {}
          protected void stop() {}
        }

        Signalbox signalbox;
        Event<RoutingEvent> events;
        jakarta.jms.JMSContext context;
        Order order;
        Payment payment;
        String receipt, password;

        abstract void insertOrder(String product) throws SQLException;

        %s

        void statements() throws Exception {
          %s
        }
      }
      """;

  private JavaSnippet() {}

  static void check(String text) throws IOException {
    StringBuilder members = new StringBuilder();
    StringBuilder statements = new StringBuilder();
    for (String paragraph : text.replaceAll("\\.\\.\\.(?=\\s)", "").split("\n\n(?=\\S)", -1)) {
      (paragraph.matches(MEMBER) ? members : statements).append(paragraph).append('\n');
    }
    Path source = Places.newFolder("snippet").resolve("Snippet.java");
    Files.writeString(source, CLASS.formatted(members, statements));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", source.toString());
    assertThat(exit).as("%s", errors.toString(StandardCharsets.UTF_8)).isZero();
  }
}
