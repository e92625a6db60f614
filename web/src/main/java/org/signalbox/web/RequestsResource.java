package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.Request;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.function.Requests;

/** Shows and cancels asynchronous requests. */
@Path("requests")
@ApplicationScoped
public class RequestsResource {
  @Inject private Requests requests;
  @Inject private Answers answers;
  @Inject private Items items;
  @Inject private Caller caller;

  @GET
  public Response stalled(
      @QueryParam("status") @Nullable String status, @QueryParam("limit") @Nullable String limit) {
    if (Query.choice("status", status, Request.Status.class).orElse(Request.Status.STALLED)
        != Request.Status.STALLED) {
      throw new RefusedException(
          RefusedException.Reason.MALFORMED,
          "Only STALLED requests are listed here. The others are at /api/functions/NAME/requests.");
    }
    return Replies.ok(
        Map.of(
            "requests",
            requests.stalled(Query.pageSize(limit)).stream().map(this::fields).toList()));
  }

  @GET
  @Path("{id}")
  @Sending
  public Response find(@PathParam("id") long id) {
    if (caller.role() == Role.SENDER
        && items.findAll(List.of(id)).stream().noneMatch(caller::maySee)) {
      throw new RefusedException(RefusedException.Reason.UNKNOWN, "There is no request " + id);
    }
    return Replies.ok(fields(requests.find(id)));
  }

  @POST
  @Path("{id}/cancel")
  public Response cancel(@PathParam("id") long id) {
    return Replies.ok(fields(requests.cancel(id)));
  }

  private Map<String, Object> fields(Requests.View request) {
    Map<String, Object> fields = answers.fields(request.answers());
    fields.putAll(
        Map.of(
            "id",
            request.id(),
            "function",
            request.function(),
            "status",
            request.status(),
            "items",
            request.items()));
    return fields;
  }
}
