package org.signalbox.benchmark.runner;

import java.util.OptionalDouble;
import java.util.stream.Stream;

/** One figure of Signalbox beside one of a peer. */
record Comparison(
    String title,
    Metric metric,
    Scenario ours,
    Product peer,
    Scenario theirs,
    OptionalDouble target) {

  Comparison against(Scenario scenario) {
    return new Comparison(title, metric, ours, peer, scenario, target);
  }

  Comparison withTarget(double ratio) {
    return new Comparison(title, metric, ours, peer, theirs, OptionalDouble.of(ratio));
  }

  Stream<Scenario> scenariosOf(Product product) {
    return Stream.concat(
        product == Product.SIGNALBOX ? Stream.of(ours) : Stream.empty(),
        product == peer ? Stream.of(theirs) : Stream.empty());
  }
}
