package org.signalbox.web;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import java.util.Set;

/** Lists the resources, so that those of a user's application stay in its own. */
@ApplicationPath("api")
public class Api extends Application {
  @Override
  public Set<Class<?>> getClasses() {
    return Set.of(
        EventsResource.class,
        ItemsResource.class,
        JoinsResource.class,
        FunctionsResource.class,
        RequestsResource.class,
        NodeResource.class,
        QueuesResource.class,
        RoutersResource.class,
        MonitorResource.class,
        SessionResource.class,
        Access.class,
        SchedulesResource.class,
        ServicesResource.class,
        NodesResource.class,
        TablesResource.class,
        ThreadsResource.class,
        Problems.class);
  }
}
