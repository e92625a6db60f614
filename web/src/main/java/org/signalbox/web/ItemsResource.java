package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.admin.ItemContent;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.queue.Status;

/** Finds, retries and cancels items. */
@Path("items")
@ApplicationScoped
public class ItemsResource {
  private static final int PAGE = 100;
  private static final int LARGEST_PAGE = 1_000;

  /** To get the next page, pass {@code next} as {@code before}. */
  public record Page(List<ItemSummary> items, @Nullable Long next) {}

  @Inject private Items items;

  @GET
  public Response list(
      @QueryParam("queue") @Nullable String queue,
      @QueryParam("status") @Nullable String status,
      @QueryParam("before") @Nullable String before,
      @QueryParam("limit") @Nullable String limit) {
    int size = given(limit).map(text -> (int) number("limit", text, LARGEST_PAGE)).orElse(PAGE);
    List<ItemSummary> found =
        items.list(
            new Items.Search(
                given(queue),
                given(status).map(ItemsResource::status),
                given(before)
                    .map(text -> number("before", text, Long.MAX_VALUE))
                    .orElse(Long.MAX_VALUE),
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

  private static Optional<String> given(@Nullable String parameter) {
    return Optional.ofNullable(parameter).filter(text -> !text.isBlank());
  }

  private static Status status(String text) {
    return Arrays.stream(Status.values())
        .filter(status -> status.name().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(() -> malformed("status", "one of " + List.of(Status.values()), text));
  }

  private static long number(String name, String text, long most) {
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : 0;
    if (value < 1 || value > most) {
      throw malformed(name, "a number from 1 to " + most, text);
    }
    return value;
  }

  private static RefusedException malformed(String name, String expected, String found) {
    return new RefusedException(
        Reason.MALFORMED, "%s must be %s, but is '%.100s'".formatted(name, expected, found));
  }
}
