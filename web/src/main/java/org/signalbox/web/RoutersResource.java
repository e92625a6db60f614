package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.signalbox.engine.router.ToDoLists;

/** Releases to-do lists. */
@Path("routers")
@ApplicationScoped
public class RoutersResource {
  @Inject private ToDoLists lists;

  @POST
  @Path("{name}/process")
  public Response process(@PathParam("name") String name) {
    return Replies.ok(Map.of("released", lists.processToDoList(name)));
  }
}
