package org.signalbox.benchmark.runner;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** One figure of Signalbox beside one of a peer, and perhaps that of plain JDBC. */
record Comparison(
    String title,
    Metric metric,
    Scenario ours,
    Product peer,
    Scenario theirs,
    Optional<Scenario> limit,
    OptionalDouble target) {
  Comparison against(Scenario scenario) {
    return new Comparison(title, metric, ours, peer, scenario, limit, target);
  }

  Comparison withLimit(Scenario scenario) {
    return new Comparison(title, metric, ours, peer, theirs, Optional.of(scenario), target);
  }

  Comparison withLimit() {
    return withLimit(ours);
  }

  Comparison withTarget(double ratio) {
    return new Comparison(title, metric, ours, peer, theirs, limit, OptionalDouble.of(ratio));
  }

  Stream<Scenario> scenariosOf(Product product) {
    return Stream.of(
            Optional.of(ours).filter(scenario -> product == Product.SIGNALBOX),
            Optional.of(theirs).filter(scenario -> product == peer),
            limit.filter(scenario -> product == Product.JDBC))
        .flatMap(Optional::stream);
  }
}
