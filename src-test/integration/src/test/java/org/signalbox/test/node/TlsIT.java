package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.util.Base64;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Db;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Artemis;
import org.signalbox.test.rig.Disk;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.Program;
import org.signalbox.test.rig.TestApp;

/**
 * One node with TLS to its database, to its broker and on HTTP, all with a verified certificate.
 */
class TlsIT {
  private static final String PASSWORD = "store-secret";

  private final Path folder = Places.newFolder("tls");
  private final Path keys = folder.resolve("keys.p12");

  @Test
  void workFlowsWithEveryConnectionEncrypted() throws Exception {
    KeyStore store = createCertificate();
    Postgres postgres = new Postgres(Disk.ordinary());
    int port = Places.freePort();
    try (Db db = postgres.newDatabase();
        Artemis broker = new Artemis(keys, PASSWORD);
        Node node = new Node(db, broker)) {
      db.execute("alter system set ssl_cert_file = '" + folder.resolve("cert.pem") + "'");
      db.execute("alter system set ssl_key_file = '" + folder.resolve("key.pem") + "'");
      db.execute("alter system set ssl = on");
      db.execute("select pg_reload_conf()");
      Path app = TestApp.folder(TestApp.routers());
      node.with(
              "SIGNALBOX_DB_URL",
              db.environment().get("SIGNALBOX_DB_URL")
                  + "?sslmode=verify-full&sslrootcert="
                  + folder.resolve("cert.pem"))
          .with("SIGNALBOX_HTTPS_KEYSTORE", keys.toString())
          .with("SIGNALBOX_HTTPS_PORT", "" + port)
          .with("SIGNALBOX_HTTPS_PASSWORD", "wrong");
      assertThat(node.launch(app).process().awaitExit()).isOne();
      assertThat(node.process().output())
          .contains("cannot be opened with SIGNALBOX_HTTPS_PASSWORD");
      node.with("SIGNALBOX_HTTPS_PASSWORD", PASSWORD).start(app);

      try (Jms jms = broker.connect()) {
        jms.sendTexts("wt.router.work", Stream.of("tls 1 insert"));
      }
      HttpRequest send =
          new Http("https://127.0.0.1:" + port, node.http().password())
              .request("/api/queues/Jobs/items")
              .POST(BodyPublishers.ofString("{\"input\": \"tls 2 insert\"}"))
              .build();
      assertThat(clientTrusting(store).send(send, BodyHandlers.ofString()).statusCode())
          .isEqualTo(202);

      Eventually.holds(
          () -> assertThat(new Journal(db).effects("tls")).containsExactlyInAnyOrder(1L, 2L));
      assertThat(
              db.texts(
                  "select distinct ssl::text from pg_stat_ssl join pg_stat_activity using (pid) where application_name like 'signalbox-%'"))
          .containsExactly("true");
      assertThat(node.process().output() + Files.readString(node.data.resolve("logs/server.0.log")))
          .contains("https://127.0.0.1:" + port)
          .doesNotContain(PASSWORD);
    } finally {
      postgres.kill();
    }
  }

  private KeyStore createCertificate() throws Exception {
    Program.run(
        Path.of(Places.JAVA).resolveSibling("keytool").toString(),
        "-genkeypair",
        "-alias",
        "node",
        "-keyalg",
        "RSA",
        "-dname",
        "CN=node",
        "-ext",
        "san=ip:127.0.0.1,dns:localhost",
        "-keystore",
        keys.toString(),
        "-storepass",
        PASSWORD);
    KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
    writePem("cert.pem", "CERTIFICATE", store.getCertificate("node").getEncoded());
    writePem("key.pem", "PRIVATE KEY", store.getKey("node", PASSWORD.toCharArray()).getEncoded());
    return store;
  }

  private void writePem(String name, String label, byte[] content) throws IOException {
    String text =
        "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
            .formatted(label, Base64.getMimeEncoder().encodeToString(content));
    Files.setPosixFilePermissions(
        Files.writeString(folder.resolve(name), text),
        PosixFilePermissions.fromString("rw-------"));
  }

  private static HttpClient clientTrusting(KeyStore store) throws Exception {
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).sslContext(context).build();
  }
}
