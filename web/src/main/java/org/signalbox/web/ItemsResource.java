package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.ItemContent;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.queue.Status;

/** Finds, retries and cancels items. */
@Path("items")
@ApplicationScoped
public class ItemsResource {
  /** To get the next page, pass {@code next} as {@code before}. */
  public record Page(List<ItemSummary> items, @Nullable Long next) {}

  @Inject private Items items;

  @GET
  public Response list(
      @QueryParam("queue") @Nullable String queue,
      @QueryParam("status") @Nullable String status,
      @QueryParam("before") @Nullable String before,
      @QueryParam("limit") @Nullable String limit) {
    int size = Query.pageSize(limit);
    List<ItemSummary> found =
        items.list(
            new Items.Search(
                Query.text(queue),
                Query.choice("status", status, Status.class),
                Query.number("before", before, Long.MAX_VALUE).orElse(Long.MAX_VALUE),
                size + 1));
    return Replies.ok(
        found.size() > size
            ? new Page(found.subList(0, size), found.get(size - 1).id())
            : new Page(found, null));
  }

  @GET
  @Path("{id}")
  public Response find(@PathParam("id") long id) {
    ItemSummary summary = items.find(id);
    ItemContent content = items.content(id);
    return Replies.ok(
        Replies.fields(summary)
            .add("input", content.input())
            .add("args", content.args())
            .add("attributes", content.attributes())
            .add("result", content.result())
            .add("stackTrace", content.stackTrace())
            .build());
  }

  @POST
  @Path("{id}/retry")
  public Response retry(@PathParam("id") long id) {
    return Replies.ok(items.retry(id));
  }

  @POST
  @Path("{id}/cancel")
  public Response cancel(@PathParam("id") long id) {
    return Replies.ok(items.cancel(id));
  }
}
