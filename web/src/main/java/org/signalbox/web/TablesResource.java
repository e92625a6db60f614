package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.signalbox.engine.table.QueueTables;

/** Shows the queue tables. */
@Path("tables")
@ApplicationScoped
public class TablesResource {
  @Inject private QueueTables tables;

  @GET
  public Response list() {
    return Replies.ok(Map.of("tables", tables.list()));
  }
}
