package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.Request;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.config.Durations;
import org.signalbox.engine.function.CallResult;
import org.signalbox.engine.function.Calls;
import org.signalbox.engine.function.Functions;
import org.signalbox.engine.function.RawAnswer;
import org.signalbox.engine.monitor.FunctionViews;
import org.signalbox.engine.queue.Envelope;

/** Lists and calls functions, and makes requests of them. */
@Path("functions")
@ApplicationScoped
public class FunctionsResource {
  private static final Submission CALL = new Submission("input", Set.of("wait"));

  @Inject private Submissions submissions;
  @Inject private Calls calls;
  @Inject private Bodies bodies;
  @Inject private Answers answers;
  @Inject private FunctionViews functions;
  @Inject private Queues queues;
  @Inject private Caller caller;

  @GET
  public Response list() {
    return Replies.ok(Map.of("functions", functions.list(queues.all())));
  }

  @GET
  @Path("{name}/requests")
  public Response requests(
      @PathParam("name") String name,
      @QueryParam("status") @Nullable String status,
      @QueryParam("before") @Nullable String before,
      @QueryParam("limit") @Nullable String limit) {
    return Replies.ok(
        functions.requests(
            name,
            Query.choice("status", status, Request.Status.class),
            Query.before(before),
            Query.pageSize(limit)));
  }

  @POST
  @Path("{name}/calls")
  @Sending
  public Response call(@PathParam("name") String name, InputStream body) {
    Envelope envelope = CALL.read(bodies.read(body), caller.name());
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
  @Path("{name}/requests")
  @Sending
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
