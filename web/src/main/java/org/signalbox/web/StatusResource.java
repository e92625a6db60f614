package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.signalbox.engine.node.Overview;

/** Shows the node, its queues and its routers at a glance. */
@Path("status")
@ApplicationScoped
public class StatusResource {
  @Inject private Overview overview;

  @GET
  public Response status() {
    return Replies.ok(overview.report());
  }
}
