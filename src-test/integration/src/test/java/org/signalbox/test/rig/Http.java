package org.signalbox.test.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonReaderFactory;
import java.io.StringReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;

/** A client of one node's HTTP API. Bodies are written with single quotes. */
public record Http(String base, String user, String password) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static final JsonReaderFactory READERS =
      Json.createReaderFactory(Map.of("org.eclipse.parsson.maxParsingLimit", Integer.MAX_VALUE));

  public record Reply(int status, String contentType, String body) {
    public JsonObject json() {
      return READERS.createReader(new StringReader(body)).readObject();
    }

    public JsonObject expect(int expected) {
      assertThat(status).as(body).isEqualTo(expected);
      return json();
    }

    /** The detail of a problem with this status. */
    public String problem(int expected) {
      assertThat(contentType).startsWith("application/problem+json");
      return expect(expected).getString("detail");
    }
  }

  public Http(String base, String password) {
    this(base, "admin", password);
  }

  public Http as(String user, String password) {
    return new Http(base, user, password);
  }

  /** The objects in one member of a reply. */
  public List<JsonObject> list(String path, String member) {
    return get(path).expect(200).getJsonArray(member).getValuesAs(JsonObject.class);
  }

  public Reply get(String path) {
    return send(request(path).GET());
  }

  public Reply post(String path, String body) {
    return send(request(path).POST(BodyPublishers.ofString(body.replace('\'', '"'))));
  }

  /** Posts work, and returns the ids. */
  public List<Long> submit(String path, String body) {
    return post(path, body).expect(202).getJsonArray("ids").stream()
        .map(id -> Long.valueOf(id.toString()))
        .toList();
  }

  public long submitJob(String queue, String script) {
    return submit("/api/queues/" + queue + "/items", "{'input': '" + script + "'}").get(0);
  }

  public JsonObject awaitItem(long id, String status) {
    Eventually.holds(
        () ->
            assertThat(item(id).getString("status"))
                .as(() -> item(id).toString())
                .isEqualTo(status));
    return item(id);
  }

  public JsonObject item(long id) {
    return get("/api/items/" + id).expect(200);
  }

  public boolean isReady() {
    try {
      return get("/health/ready").status() == 200;
    } catch (CompletionException notListening) {
      return false;
    }
  }

  public HttpRequest.Builder request(String path) {
    String login = Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    return HttpRequest.newBuilder(URI.create(base + path))
        .header("Authorization", "Basic " + login);
  }

  public static HttpResponse<String> exchange(HttpRequest.Builder request) {
    return CLIENT.sendAsync(request.build(), BodyHandlers.ofString()).join();
  }

  public Reply send(HttpRequest.Builder request) {
    HttpResponse<String> response = exchange(request);
    return new Reply(
        response.statusCode(),
        response.headers().firstValue("Content-Type").orElse(""),
        response.body());
  }
}
