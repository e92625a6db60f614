package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.signalbox.engine.config.Durations;
import org.signalbox.engine.function.CallResult;
import org.signalbox.engine.function.Calls;
import org.signalbox.engine.function.Functions;
import org.signalbox.engine.function.RawAnswer;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.queue.Envelope;

/** Calls functions, and makes requests of them. */
@Path("functions/{name}")
@ApplicationScoped
public class FunctionsResource {
  private static final Submission CALL = new Submission("input", Set.of("wait"));

  @Inject private Submissions submissions;
  @Inject private Calls calls;
  @Inject private Answers answers;

  @POST
  @Path("calls")
  public Response call(@PathParam("name") String name, InputStream body) {
    Envelope envelope = CALL.read(JsonText.parse(body));
    Duration wait =
        Optional.ofNullable(envelope.address().get("wait"))
            .map(text -> Durations.parse("wait", text))
            .orElse(Calls.DEFAULT_WAIT);
    CallResult result = calls.call(name, envelope, wait);
    Map<String, Object> fields = answers.fields(result.answers());
    return result
        .failure()
        .map(failed -> Problem.of(status(failed), result.explain(failed)).toResponse(fields))
        .orElseGet(() -> Replies.ok(fields));
  }

  @POST
  @Path("requests")
  public Response request(@PathParam("name") String name, InputStream body) {
    return submissions.sendTo(Functions.destinationName(name), body);
  }

  private static int status(RawAnswer failed) {
    return switch (failed.status()) {
      case TIMED_OUT -> 504;
      case CANCELLED -> 409;
      default -> 500;
    };
  }
}
