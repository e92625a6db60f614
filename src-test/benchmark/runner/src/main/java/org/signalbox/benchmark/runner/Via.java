package org.signalbox.benchmark.runner;

import java.util.List;
import org.signalbox.benchmark.driver.Feature;

/** How a feature's work reaches Signalbox. */
enum Via {
  JAVA("Java"),
  JMS("JMS"),
  HTTP("HTTP"),
  ARRAYS("HTTP arrays"),
  SQL("SQL"),
  FOLDER("A folder");

  final String title;

  Via(String title) {
    this.title = title;
  }

  static List<Via> allOf(Feature feature) {
    return switch (feature) {
      case QUEUE, ROUTER, TODO_LIST, GROUPS, REQUEST, JOIN -> List.of(JAVA, JMS, HTTP, ARRAYS);
      case CALL -> List.of(JAVA, HTTP);
      case TABLE -> List.of(SQL);
      case FILES_IN -> List.of(FOLDER);
      case FILES_OUT, MIXED, FAILING -> List.of(JAVA);
    };
  }
}
