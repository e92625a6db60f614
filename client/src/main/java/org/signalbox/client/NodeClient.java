package org.signalbox.client;

import static java.net.HttpURLConnection.HTTP_MULT_CHOICE;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;

/** The HTTP API. HttpURLConnection starts much sooner than HttpClient. */
public final class NodeClient {
  private static final int CONNECT_TIMEOUT_MILLIS = 5_000;
  private static final int READ_TIMEOUT_MILLIS = 60_000;

  private final String base;
  private final String user;
  private final String authorization;

  /** As {@code admin}. */
  public NodeClient(URI url, String password) {
    this(url, "admin", password);
  }

  public NodeClient(URI url, String user, String password) {
    if (!url.toString().matches("https?://[^/?#@]+(/[^?#]*)?")) {
      throw new ClientException("A node's URL has the form http://HOST:PORT or https://HOST/PATH.");
    }
    base = url.toString().replaceFirst("/+$", "");
    this.user = user;
    authorization =
        "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
  }

  public boolean isReady() throws IOException {
    HttpURLConnection request = open("/health/ready");
    try {
      return request.getResponseCode() == HTTP_OK;
    } finally {
      request.disconnect();
    }
  }

  public JsonObject get(String path) throws IOException {
    return reply(connect(open(path)));
  }

  public JsonObject post(String path, JsonObject body) throws IOException {
    return post(path, body, Duration.ZERO);
  }

  /** For a request that the node may rightly take as long as {@code wait} to answer. */
  JsonObject post(String path, JsonObject body, Duration wait) throws IOException {
    HttpURLConnection request = open(path);
    request.setReadTimeout(READ_TIMEOUT_MILLIS + Math.max(0, (int) wait.toMillis()));
    request.setDoOutput(true);
    request.setRequestProperty("Content-Type", "application/json");
    byte[] bytes = body.toString().getBytes(UTF_8);
    // Streaming also stops the JDK from silently sending the request a second time.
    request.setFixedLengthStreamingMode(bytes.length);
    try (OutputStream out = connect(request).getOutputStream()) {
      out.write(bytes);
    }
    return reply(request);
  }

  private HttpURLConnection open(String path) throws IOException {
    var request =
        (HttpURLConnection) URI.create(base + path).toURL().openConnection(Proxy.NO_PROXY);
    request.setInstanceFollowRedirects(false);
    request.setConnectTimeout(CONNECT_TIMEOUT_MILLIS);
    request.setReadTimeout(READ_TIMEOUT_MILLIS);
    request.setRequestProperty("Accept", "application/json, application/problem+json");
    request.setRequestProperty("Authorization", authorization);
    return request;
  }

  private HttpURLConnection connect(HttpURLConnection request) throws IOException {
    try {
      request.connect();
      return request;
    } catch (ConnectException e) {
      throw new ClientException("No node is running at " + base + ".", e);
    }
  }

  private JsonObject reply(HttpURLConnection request) throws IOException {
    int status = request.getResponseCode();
    if (status == HTTP_UNAUTHORIZED) {
      throw new ClientException("The node at " + base + " refused the password of " + user + ".");
    }
    String unexpected = request.getURL() + " is not the Signalbox API: HTTP status " + status + ".";
    if (status < HTTP_MULT_CHOICE) {
      return read(request.getInputStream()).orElseThrow(() -> new ClientException(unexpected));
    }
    InputStream problem = request.getErrorStream();
    throw (problem == null ? Optional.<JsonObject>empty() : read(problem))
        .filter(json -> json.has("detail"))
        .map(ClientException::new)
        .orElseGet(() -> new ClientException(unexpected));
  }

  private static Optional<JsonObject> read(InputStream body) throws IOException {
    try (body) {
      return Json.parse(new String(body.readAllBytes(), UTF_8))
          .filter(JsonElement::isJsonObject)
          .map(JsonElement::getAsJsonObject);
    }
  }
}
