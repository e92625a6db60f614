package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.signalbox.RefusedException;
import org.signalbox.engine.config.ConfigurationException;
import org.signalbox.engine.service.Services;

/** Shows and refreshes services. */
@Path("services")
@ApplicationScoped
public class ServicesResource {
  @Inject private Services services;

  @GET
  public Response list() {
    return Replies.ok(Map.of("services", services.list()));
  }

  @POST
  @Path("{name}/refresh")
  public Response refresh(@PathParam("name") String name) {
    try {
      return Replies.ok(Replies.fields(services.refreshEverywhere(name)).add("name", name).build());
    } catch (RefusedException e) {
      if (e.getCause() instanceof ConfigurationException invalid) {
        return Problem.of(400, String.valueOf(e.getMessage()))
            .toResponse(Map.of("problems", invalid.problems()));
      }
      throw e;
    }
  }
}
