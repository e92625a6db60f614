package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.signalbox.engine.schedule.Schedules;

/** Shows schedules, and runs one now. */
@Path("schedules")
@ApplicationScoped
public class SchedulesResource {
  @Inject private Schedules schedules;

  @GET
  public Response list() {
    return Replies.ok(Map.of("schedules", schedules.list()));
  }

  @POST
  @Path("{name}/run")
  public Response run(@PathParam("name") String name) {
    return Replies.accepted(List.of(schedules.runNow(name)));
  }
}
