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
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.application.ProcessingClasses;
import org.signalbox.engine.queue.NamedQueues;

/** Sends to queues, and shows, pauses and resumes them. */
@Path("queues")
@ApplicationScoped
public class QueuesResource {
  @Inject private Submissions submissions;
  @Inject private ProcessingClasses classes;
  @Inject private Queues queues;

  @GET
  public Response list() {
    return Replies.ok(Map.of("queues", queues.all()));
  }

  @GET
  @Path("{name}")
  public Response figures(@PathParam("name") String name) {
    return Replies.ok(queues.figures(name));
  }

  @POST
  @Path("{name}/items")
  @Sending
  public Response send(@PathParam("name") String name, InputStream body) {
    return submissions.sendTo(NamedQueues.destinationName(name), body);
  }

  @POST
  @Path("{name}/pause")
  public Response pause(@PathParam("name") String name) {
    return Replies.ok(queues.pause(name));
  }

  @POST
  @Path("{name}/enable")
  public Response enable(@PathParam("name") String name) {
    return Replies.ok(queues.enable(name));
  }

  @POST
  @Path("{name}/new-copy")
  public Response newCopy(
      @PathParam("name") String name, @QueryParam("class") @Nullable String className) {
    return Replies.ok(Map.of("class", classes.newCopy(name, Query.text(className))));
  }

  @POST
  @Path("{name}/resume")
  public Response resume(@PathParam("name") String name) {
    return Replies.ok(queues.resume(name));
  }
}
