package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.monitor.RouterViews;
import org.signalbox.engine.router.ToDoLists;

/** Lists routers, and releases their to-do lists. */
@Path("routers")
@ApplicationScoped
public class RoutersResource {
  @Inject private ToDoLists lists;
  @Inject private RouterViews routers;
  @Inject private Queues queues;

  @GET
  public Response list() {
    return Replies.ok(Map.of("routers", routers.list(queues.all())));
  }

  @POST
  @Path("{name}/process")
  public Response process(@PathParam("name") String name) {
    return Replies.ok(Map.of("released", lists.processToDoList(name)));
  }
}
