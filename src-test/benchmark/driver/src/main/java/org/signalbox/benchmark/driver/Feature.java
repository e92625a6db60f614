package org.signalbox.benchmark.driver;

import java.util.Map;

/** What the wide benchmark times. Its queues, functions and joins are numbered from 0. */
public enum Feature {
  QUEUE,
  ROUTER,
  TODO_LIST,
  GROUPS,
  CALL,
  REQUEST,
  JOIN,
  TABLE,
  FILES_IN,
  FILES_OUT,
  MIXED,
  FAILING;

  private static final int GROUP_COUNT = 1_000;

  /** How many consecutive items must go to the same place. */
  public int unit() {
    return this == JOIN ? Driver.PARTS_PER_JOIN : 1;
  }

  Parcel parcel(int number, int place, String payload) {
    String name = name() + place;
    return switch (this) {
      case ROUTER, TODO_LIST -> new Parcel(Parcel.Kind.EVENT, name(), payload, Map.of());
      case CALL -> new Parcel(Parcel.Kind.CALL, name, payload, Map.of());
      case REQUEST -> new Parcel(Parcel.Kind.REQUEST, name, payload, Map.of());
      case JOIN ->
          new Parcel(
              Parcel.Kind.PART,
              name,
              payload,
              Map.of(
                  "instance", "order-" + number / unit(), "component", "part-" + number % unit()));
      case GROUPS ->
          new Parcel(
              Parcel.Kind.ITEM, name, payload, Map.of("group", "customer-" + number % GROUP_COUNT));
      default -> new Parcel(Parcel.Kind.ITEM, name, payload, Map.of());
    };
  }
}
