package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.signalbox.engine.router.Routers;

/** Sends events to every router that takes them. */
@Path("events")
@ApplicationScoped
public class EventsResource {
  private static final Submission EVENT = new Submission("target", Routers.ADDRESS_NAMES);

  @Inject private Submissions submissions;
  @Inject private Routers routers;

  @POST
  @Sending
  public Response emit(InputStream body) {
    return submissions.accept(body, EVENT, routers::prepare);
  }
}
