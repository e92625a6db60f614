package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.Map;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.admin.ThreadCounts;
import org.signalbox.engine.payload.JsonText;

/** Changes a queue's threads. */
@Path("queues/{name}/threads")
@ApplicationScoped
public class ThreadsResource {
  @Inject private ThreadCounts threads;

  @POST
  public Response change(@PathParam("name") String name, InputStream body) {
    String count =
        JsonText.parse(body) instanceof JsonObject fields
            ? String.valueOf(fields.getOrDefault("threads", JsonValue.FALSE))
            : "";
    if (!count.matches("null|-?\\d{1,9}")) {
      throw new RefusedException(
          Reason.MALFORMED,
          "Expected {\"threads\": N}, or null in place of N for the configured number");
    }
    return Replies.ok(
        Map.of(
            "threads", threads.change(name, count.equals("null") ? null : Integer.valueOf(count))));
  }
}
