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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.join.InstanceState;
import org.signalbox.engine.join.InstanceView;
import org.signalbox.engine.join.JoinAdmin;
import org.signalbox.engine.join.Joins;

/** Adds parts, and shows, fires and discards instances. */
@Path("joins")
@ApplicationScoped
public class JoinsResource {
  private static final String INSTANCE = "{name}/instances/{instance: .+}";

  /** To get the next page, pass {@code next} as {@code after}. */
  public record Page(List<InstanceView> instances, @Nullable String next) {}

  @Inject private Submissions submissions;
  @Inject private JoinAdmin joins;
  @Inject private Caller caller;

  @GET
  public Response figures() {
    return Replies.ok(Map.of("joins", joins.figures()));
  }

  @POST
  @Path("{eventType}/parts")
  @Sending
  public Response addParts(@PathParam("eventType") String eventType, InputStream body) {
    return submissions.sendTo(Joins.destinationName(eventType), body);
  }

  @GET
  @Path("{name}/instances")
  public Response list(
      @PathParam("name") String name,
      @QueryParam("state") @Nullable String state,
      @QueryParam("after") @Nullable String after,
      @QueryParam("limit") @Nullable String limit) {
    int size = Query.pageSize(limit);
    List<InstanceView> found =
        joins.list(
            name,
            Query.choice("state", state, InstanceState.class),
            Query.text(after).orElse(""),
            size + 1);
    return Replies.ok(
        found.size() > size
            ? new Page(found.subList(0, size), found.get(size - 1).instance())
            : new Page(found, null));
  }

  @GET
  @Path(INSTANCE)
  public Response find(@PathParam("name") String name, @PathParam("instance") String instance) {
    Map<String, Object> reply = new HashMap<>(Replies.fields(joins.find(name, instance)).build());
    reply.put("parts", joins.parts(name, instance));
    return Replies.ok(reply);
  }

  @POST
  @Path(INSTANCE + "/fire")
  public Response fire(@PathParam("name") String name, @PathParam("instance") String instance) {
    return Replies.accepted(List.of(joins.fire(name, instance, caller.name())));
  }

  @POST
  @Path(INSTANCE + "/discard")
  public Response discard(@PathParam("name") String name, @PathParam("instance") String instance) {
    return Replies.accepted(List.of(joins.discard(name, instance, caller.name())));
  }
}
