package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.access.Audit;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Durations;
import org.signalbox.engine.figures.Series;
import org.signalbox.engine.monitor.Attention;
import org.signalbox.engine.monitor.Flow;
import org.signalbox.engine.monitor.Health;
import org.signalbox.engine.monitor.Metrics;

/** The views that span all features. */
@Path("")
@ApplicationScoped
public class MonitorResource {
  /** To get the next page, pass {@code next} as {@code before}. */
  public record AuditPage(List<Audit.Entry> entries, @Nullable Long next) {}

  @Inject private Attention attention;
  @Inject private Health health;
  @Inject private Metrics metrics;
  @Inject private Series series;
  @Inject private Queues queues;
  @Inject private Audit audit;
  @Inject private Application application;

  @GET
  @Path("attention")
  public Response attention() {
    return Replies.ok(attention.report());
  }

  @GET
  @Path("status")
  public Response status() {
    return Replies.ok(health.glance());
  }

  @GET
  @Path("health")
  public Response health() {
    Health.Report report = health.report();
    return Response.fromResponse(Replies.ok(report))
        .status(report.status() == Health.State.UP ? 200 : 503)
        .build();
  }

  @GET
  @Path("metrics")
  public Response metrics() {
    return Response.ok(metrics.text(), "text/plain; version=0.0.4; charset=utf-8").build();
  }

  @GET
  @Path("series")
  public Response series(
      @QueryParam("queue") @Nullable String queue, @QueryParam("window") @Nullable String window) {
    return Replies.ok(
        series.chart(
            Query.text(queue), Durations.parse("window", Query.text(window).orElse("15m"))));
  }

  @GET
  @Path("flow")
  public Response flow() {
    return Replies.ok(Flow.of(application.configuration(), queues.all()));
  }

  @GET
  @Path("audit")
  public Response audit(
      @QueryParam("before") @Nullable String before, @QueryParam("limit") @Nullable String limit) {
    int size = Query.pageSize(limit);
    List<Audit.Entry> found = audit.list(Query.before(before), size + 1);
    return Replies.ok(
        found.size() > size
            ? new AuditPage(found.subList(0, size), found.get(size - 1).id())
            : new AuditPage(found, null));
  }

  @GET
  @Path("openapi.yaml")
  @Sending
  public Response openApi() {
    return Response.ok(Api.class.getResourceAsStream("openapi.yaml"), "application/yaml").build();
  }
}
