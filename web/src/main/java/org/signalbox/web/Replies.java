package org.signalbox.web;

import jakarta.json.JsonObjectBuilder;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.JsonbConfig;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.signalbox.engine.payload.JsonText;

/** Writes JSON replies the same way on every server, with null values present. */
final class Replies {
  private static final Jsonb JSONB = JsonbBuilder.create(new JsonbConfig().withNullValues(true));

  private Replies() {}

  static Response ok(Object body) {
    return reply(Response.ok(), body);
  }

  static Response accepted(List<Long> ids) {
    return reply(Response.accepted(), Map.of("ids", ids));
  }

  static byte[] json(Object body) {
    return JSONB.toJson(body).getBytes(StandardCharsets.UTF_8);
  }

  /** The fields of a small value, for a reply that adds more. */
  static JsonObjectBuilder fields(Object value) {
    return JsonText.BUILDERS.createObjectBuilder(JsonText.parse(json(value)).asJsonObject());
  }

  private static Response reply(Response.ResponseBuilder response, Object body) {
    return response
        .type(MediaType.APPLICATION_JSON)
        .header("Cache-Control", "no-store")
        .entity(json(body))
        .build();
  }
}
