package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonObjectBuilder;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.Action;
import org.signalbox.engine.admin.ItemActions;
import org.signalbox.engine.admin.ItemContent;
import org.signalbox.engine.admin.ItemContents;
import org.signalbox.engine.admin.ItemFilter;
import org.signalbox.engine.admin.ItemSearch;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.admin.Lineage;

/** Finds items, and acts on one or many. */
@Path("items")
@ApplicationScoped
public class ItemsResource {
  private static final String ITEM = "{id: [0-9]+}";

  /** {@code before} is above every item that is counted. */
  public record Count(int count, long before, @Nullable Long next) {}

  /** To go on, pass {@code next} as {@code before}. */
  public record Progress(int done, int skipped, List<String> reasons, @Nullable String next) {}

  @Inject private Items items;
  @Inject private ItemSearch search;
  @Inject private ItemContents contents;
  @Inject private ItemActions actions;
  @Inject private Lineage lineage;
  @Inject private Caller caller;

  @GET
  public Response list(@Context UriInfo uri) {
    ItemQuery query = new ItemQuery(uri);
    return Replies.ok(
        items.list(query.filter(), query.before(), Query.pageSize(query.get("limit"))));
  }

  @GET
  @Path("count")
  public Response count(@Context UriInfo uri) {
    ItemQuery query = new ItemQuery(uri);
    ItemFilter filter =
        Query.choice("action", query.get("action"), Action.class)
            .map(action -> action.narrow(query.filter()))
            .orElseGet(query::filter);
    long before = search.pin(query.before());
    ItemSearch.Found found = search.newest(filter, before, Integer.MAX_VALUE);
    return Replies.ok(new Count(found.ids().size(), before, found.next()));
  }

  @POST
  @Path("bulk/{action}")
  public Response actOnPortion(@PathParam("action") String name, @Context UriInfo uri) {
    ItemQuery query = new ItemQuery(uri);
    Action action =
        Query.choice("The action", name, Action.class).orElseThrow(NotFoundException::new);
    ItemActions.Portion portion =
        actions.applyToPortion(action, query.filter(), query.range(), query.get("to"));
    return Replies.ok(
        new Progress(
            portion.done(),
            portion.skipped(),
            portion.reasons(),
            ItemQuery.cursor(portion.rest())));
  }

  @GET
  @Path(ITEM)
  @Sending
  public Response find(@PathParam("id") long id, @QueryParam("display") @Nullable String display) {
    ItemSummary summary = items.find(id);
    if (!caller.maySee(summary)) {
      throw Items.unknown(id);
    }
    ItemContent content =
        Query.flag("display", display) ? contents.forDisplay(id) : contents.whole(id);
    ItemActions.Choices choices = actions.choices(id);
    JsonObjectBuilder rest =
        Replies.fields(
            Map.of(
                "truncated",
                content.truncated(),
                "base64",
                content.base64(),
                "failures",
                content.failures(),
                "actions",
                choices.actions().stream().map(a -> a.name().toLowerCase(Locale.ROOT)).toList(),
                "moveTargets",
                choices.moveTargets()));
    return Replies.ok(
        Replies.fields(summary)
            .add("input", content.input())
            .add("args", content.args())
            .add("attributes", content.attributes())
            .add("result", content.result())
            .add("stackTrace", content.stackTrace())
            .addAll(rest)
            .build());
  }

  @GET
  @Path(ITEM + "/lineage")
  public Response lineage(@PathParam("id") long id) {
    return Replies.ok(lineage.of(id));
  }

  @POST
  @Path(ITEM + "/retry")
  public Response retry(@PathParam("id") long id) {
    return Replies.ok(actions.retry(id));
  }

  @POST
  @Path(ITEM + "/cancel")
  public Response cancel(@PathParam("id") long id) {
    return Replies.ok(actions.cancel(id));
  }

  @POST
  @Path(ITEM + "/move")
  public Response move(@PathParam("id") long id, @QueryParam("to") @Nullable String to) {
    return Replies.ok(actions.move(id, Query.text(to).orElse(null)));
  }

  @DELETE
  @Path(ITEM)
  public Response delete(@PathParam("id") long id) {
    actions.delete(id);
    return Response.noContent().build();
  }
}
