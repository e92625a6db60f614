package org.signalbox.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.signalbox.client.ClientException;
import org.signalbox.client.NodeClient;

/** The node's HTTP API, where a refusal fails the test. */
record Api(NodeClient client) {
  interface Exchange {
    JsonObject reply() throws IOException;
  }

  static String encode(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20");
  }

  static Optional<String> text(JsonObject object, String member) {
    return Optional.ofNullable(object.get(member))
        .filter(value -> !value.isJsonNull())
        .map(JsonElement::getAsString);
  }

  static Optional<Instant> time(JsonObject object, String member) {
    return text(object, member).map(Instant::parse);
  }

  static JsonObject ask(Exchange exchange) {
    try {
      return exchange.reply();
    } catch (ClientException e) {
      throw new AssertionError(
          (e.getMessage() + "\n" + String.join("\n", e.problems())).strip(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  JsonObject get(String path) {
    return ask(() -> client.get(path));
  }

  JsonObject post(String path, JsonObject body) {
    return ask(() -> client.post(path, body));
  }

  /** A list that has one page, such as {@code routers}. */
  List<JsonObject> list(String name) {
    return objects(get("/api/" + name), name);
  }

  /** The objects of every page. A reply's {@code next} goes in the parameter {@code cursor}. */
  List<JsonObject> pages(String query, String member, String cursor) {
    List<JsonObject> all = new ArrayList<>();
    Optional<String> page = Optional.of(query);
    while (page.isPresent()) {
      JsonObject reply = get(page.get());
      all.addAll(objects(reply, member));
      page = text(reply, "next").map(next -> query + "&" + cursor + "=" + encode(next));
    }
    return all;
  }

  private static List<JsonObject> objects(JsonObject reply, String member) {
    return reply.getAsJsonArray(member).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }
}
