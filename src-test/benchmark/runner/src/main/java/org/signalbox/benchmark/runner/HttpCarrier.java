package org.signalbox.benchmark.runner;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.signalbox.benchmark.driver.Carrier;
import org.signalbox.benchmark.driver.Parcel;

/** Posts to the nodes in turn: each parcel by itself, or all in one array. */
final class HttpCarrier implements Carrier {
  private final List<Jvm> nodes;
  private final boolean inArrays;
  private final AtomicInteger turn = new AtomicInteger();

  HttpCarrier(List<Jvm> nodes, boolean inArrays) {
    this.nodes = nodes;
    this.inArrays = inArrays;
  }

  @Override
  public void send(List<Parcel> parcels) throws IOException {
    Jvm node = nodes.get(turn.getAndIncrement() % nodes.size());
    List<String> objects = parcels.stream().map(HttpCarrier::json).toList();
    for (String body : inArrays ? List.of(objects.toString()) : objects) {
      node.post(path(parcels.get(0)), body);
    }
  }

  private static String path(Parcel parcel) {
    return switch (parcel.kind()) {
      case ITEM -> "/api/queues/" + parcel.name() + "/items";
      case EVENT -> "/api/events";
      case CALL -> "/api/functions/" + parcel.name() + "/calls";
      case REQUEST -> "/api/functions/" + parcel.name() + "/requests";
      case PART -> "/api/joins/" + parcel.name() + "/parts";
    };
  }

  /** No value holds a character that JSON escapes. */
  private static String json(Parcel parcel) {
    Map<String, String> members = new HashMap<>(parcel.fields());
    members.put(parcel.kind() == Parcel.Kind.EVENT ? "target" : "input", parcel.payload());
    return members.entrySet().stream()
        .map(member -> "\"" + member.getKey() + "\":\"" + member.getValue() + "\"")
        .collect(joining(",", "{", "}"));
  }
}
