package org.signalbox.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.client.ApiPath;
import org.signalbox.client.NodeClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "items", description = "Finds items, newest first.", sortOptions = false)
final class ItemsCommand implements Callable<Integer> {
  @Mixin FilterOptions filter;

  @Option(names = "--limit", description = "The most to show (default: ${DEFAULT-VALUE}).")
  int limit = 100;

  @Option(names = "--before", paramLabel = "ID", description = "The last page's 'next'.")
  @Nullable Long before;

  @Mixin ClientOptions client;

  /** The node answers within a time budget, so a page can take several requests. */
  @Override
  public Integer call() throws IOException {
    NodeClient node = client.connect();
    JsonArray items = new JsonArray();
    Long next = before;
    JsonObject page;
    do {
      ApiPath path = ApiPath.of("items").with("limit", limit - items.size()).with("before", next);
      page = node.get(filter.addTo(path).text());
      items.addAll(page.getAsJsonArray("items"));
      next = page.get("next").isJsonNull() ? null : page.get("next").getAsLong();
    } while (next != null && items.size() < limit);
    page.add("items", items);
    client.print(page);
    return 0;
  }
}
