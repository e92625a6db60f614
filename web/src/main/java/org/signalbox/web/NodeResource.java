package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.Signalbox;
import org.signalbox.engine.node.Lifecycle;

/** Shows and stops this node. */
@Path("node")
@ApplicationScoped
public class NodeResource {
  @Inject private Signalbox signalbox;
  @Inject private Lifecycle node;

  @GET
  public Response runtime() {
    return Replies.ok(signalbox.runtime());
  }

  @POST
  @Path("stop")
  public Response stop(@QueryParam("force") @Nullable String force) {
    node.stopSoon(Query.flag("force", force));
    return Replies.ok(Map.of("stopping", true));
  }
}
