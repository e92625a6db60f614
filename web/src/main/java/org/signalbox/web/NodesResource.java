package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.signalbox.engine.cluster.Nodes;

/** Shows the cluster's nodes. */
@Path("nodes")
@ApplicationScoped
public class NodesResource {
  @Inject private Nodes nodes;

  @GET
  public Response list() {
    return Replies.ok(Map.of("nodes", nodes.list()));
  }
}
