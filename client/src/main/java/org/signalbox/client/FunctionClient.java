package org.signalbox.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Calls a node's functions. Input is sent as JSON, and replies are those of the HTTP API. */
public record FunctionClient(NodeClient node) {
  private static final Gson GSON = new GsonBuilder().serializeNulls().create();

  public JsonObject call(String function, @Nullable Object input, Duration wait)
      throws IOException {
    JsonObject body = body(input);
    body.addProperty("wait", wait.toMillis() + "ms");
    return node.post(path(function) + "/calls", body, wait);
  }

  /** Returns the request's id, once it is durable. */
  public long request(String function, @Nullable Object input) throws IOException {
    JsonObject reply = node.post(path(function) + "/requests", body(input));
    return reply.getAsJsonArray("ids").get(0).getAsLong();
  }

  public JsonObject findRequest(long id) throws IOException {
    return node.get("/api/requests/" + id);
  }

  public JsonObject cancelRequest(long id) throws IOException {
    return node.post("/api/requests/" + id + "/cancel", new JsonObject());
  }

  private static String path(String function) {
    return "/api/functions/" + URLEncoder.encode(function, UTF_8).replace("+", "%20");
  }

  private static JsonObject body(@Nullable Object input) {
    JsonObject body = new JsonObject();
    if (input != null) {
      body.add("input", GSON.toJsonTree(input));
    }
    return body;
  }
}
