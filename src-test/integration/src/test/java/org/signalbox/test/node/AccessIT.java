package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.signalbox.test.rig.Http;

/** Logins, roles and the audit. */
class AccessIT {
  private final Http admin = SharedNode.get().http();
  private final Http reader = admin.as("reader", SharedNode.READER_PASSWORD);
  private final Http sender = admin.as("sender", SharedNode.SENDER_PASSWORD);

  @Test
  void aReaderOnlyReadsAndASenderOnlySendsAndSeesItsOwn() {
    long own = sender.submitJob("Jobs", "own 1");
    long other = admin.submitJob("Jobs", "other 1");
    long request = sender.submit("/api/functions/Both/requests", "{'input': 'own 2'}").get(0);
    long foreign = admin.submit("/api/functions/Both/requests", "{'input': 'other 2'}").get(0);

    assertThat(sender.awaitItem(own, "DONE").getString("caller")).isEqualTo("sender");
    sender.get("/api/requests/" + request).expect(200);
    assertThat(sender.post("/api/functions/Caller/calls", "{}").body()).contains("sender");
    sender.get("/api/items/" + other).problem(404);
    sender.get("/api/requests/" + foreign).problem(404);
    for (String path : List.of("items", "queues", "audit", "items/" + own + "/lineage")) {
      sender.get("/api/" + path).problem(403);
      reader.get("/api/" + path).expect(200);
    }
    sender.post("/api/queues/Jobs/pause", "").problem(403);
    reader.post("/api/queues/Jobs/items", "{}").problem(403);
    admin.as("reader", admin.password()).get("/api/items").problem(401);
  }

  @Test
  void changesAndAttemptsAreAuditedButSendingIsNot() {
    admin.post("/api/queues/Jobs/resume", "").expect(200);
    reader.post("/api/queues/Jobs/pause", "").problem(403);
    admin.submitJob("Jobs", "unaudited 1");
    admin.post("/api/items/bulk/move?queue=a%0Ab&to=Nowhere", "").problem(404);

    JsonObject page = reader.get("/api/audit?limit=2").expect(200);
    assertThat(entries(page))
        .satisfiesExactly(
            entry ->
                assertThat(entry)
                    .startsWith(
                        "admin POST /items/bulk/move?queue=a b&to=Nowhere: 404 There is no queue named 'Nowhere'"),
            entry ->
                assertThat(entry)
                    .isEqualTo("reader POST /queues/Jobs/pause: 403 reader may only read"));
    assertThat(entries(reader.get("/api/audit?limit=1&before=" + page.get("next")).expect(200)))
        .containsExactly("admin POST /queues/Jobs/resume: OK");
  }

  @Test
  void aSessionNeedsItsTokenToChangeAnythingAndEndsAtLogout() {
    HttpResponse<String> anonymous = browser("GET", "/api/session", "");
    assertThat(anonymous.statusCode()).isEqualTo(401);
    assertThat(anonymous.headers().firstValue("WWW-Authenticate")).isEmpty();
    assertThat(logIn("wrong", "a=b").statusCode()).isEqualTo(401);

    String first = cookie(logIn(admin.password(), "a=b"));
    HttpResponse<String> login = logIn(admin.password(), first);
    String cookie = cookie(login);
    String token = new Http.Reply(200, "", login.body()).json().getString("csrf");

    assertThat(login.headers().firstValue("Set-Cookie").orElseThrow())
        .contains("HttpOnly", "SameSite=Strict")
        .doesNotContain("Secure");
    assertThat(
            browser(
                    "POST",
                    "/api/session",
                    loginBody(admin.password()),
                    "X-Forwarded-Proto",
                    "https")
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow())
        .endsWith("; Secure");
    assertThat(status("GET", "/api/queues", "Cookie", first)).isEqualTo(401);
    assertThat(status("GET", "/api/queues", "Cookie", cookie)).isEqualTo(200);
    assertThat(status("GET", "/api/queues", "Cookie", cookie.replace("admin", "reader")))
        .isEqualTo(401);
    String change = "/api/queues/Jobs/resume";
    assertThat(status("POST", change, "Cookie", cookie)).isEqualTo(403);
    assertThat(status("POST", change, "Cookie", cookie, "X-CSRF-Token", token)).isEqualTo(200);
    assertThat(status("DELETE", "/api/session", "Cookie", cookie, "X-CSRF-Token", token))
        .isEqualTo(204);
    assertThat(status("GET", "/api/queues", "Cookie", cookie)).isEqualTo(401);
  }

  @Test
  void guessingIsHeldBackWhileTheRightPasswordWorks() {
    List.of(admin, reader, sender).forEach(known -> known.get("/api/session").expect(200));
    Http guesser = admin.as("admin", "guess");
    Executor each = task -> new Thread(task).start();

    List<CompletableFuture<Integer>> guesses =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(() -> guesser.get("/api/session").status(), each))
            .limit(40)
            .toList();

    assertThat(admin.get("/api/session").expect(200).getString("role")).isEqualTo("ADMIN");
    assertThat(guesses.stream().map(CompletableFuture::join)).containsOnly(401, 429);
  }

  @Test
  void theConsoleNeedsNoLoginAndOnlyItGetsThePolicy() {
    HttpResponse<String> page = browser("GET", "/", "");

    assertThat(page.statusCode()).isEqualTo(200);
    assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'self'", "frame-ancestors 'none'");
    assertThat(browser("GET", "/health/ready", "").headers().firstValue("Content-Security-Policy"))
        .isEmpty();
    assertThat(sender.get("/api/openapi.yaml").body()).startsWith("openapi: 3.1");
  }

  private static List<String> entries(JsonObject page) {
    return page.getJsonArray("entries").getValuesAs(JsonObject.class).stream()
        .map(e -> e.getString("user") + " " + e.getString("action") + ": " + e.getString("outcome"))
        .toList();
  }

  private HttpResponse<String> logIn(String password, String cookie) {
    return browser("POST", "/api/session", loginBody(password), "Cookie", cookie);
  }

  private static String loginBody(String password) {
    return "{\"user\": \"admin\", \"password\": \"" + password + "\"}";
  }

  private static String cookie(HttpResponse<String> login) {
    return login.headers().firstValue("Set-Cookie").orElseThrow().replaceFirst(";.*", "");
  }

  private int status(String method, String path, String... headers) {
    return browser(method, path, "", headers).statusCode();
  }

  private HttpResponse<String> browser(String method, String path, String body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(admin.base() + path))
            .method(method, BodyPublishers.ofString(body))
            .header("X-Requested-With", "test");
    return Http.exchange(headers.length == 0 ? request : request.headers(headers));
  }
}
