package org.signalbox.engine.join;

import java.util.List;

/**
 * What an item on a join's queue asks for. Every change to an instance is such an item, in the
 * instance's lane: a group, so that changes apply one at a time and in the order accepted.
 */
sealed interface Command {
  /** Part of the stored format: an instance must stay in its lane. */
  int LANES = 4;

  /** A command for one instance. */
  sealed interface OnInstance extends Command {
    String instance();

    @Override
    default int lane() {
      return laneOf(instance());
    }
  }

  /** The item's input is a part, which takes {@code bytes} of its instance's limit. */
  record Add(String instance, String component, long bytes) implements OnInstance {}

  /** Times out the lane's instances that were due when this was sent. */
  record Expire(int lane) implements Command {}

  record Fire(String join, String instance) implements OnInstance {}

  record Discard(String join, String instance) implements OnInstance {}

  static int laneOf(String instance) {
    return Math.floorMod(instance.hashCode(), LANES);
  }

  int lane();

  /** One word on each line. No name holds a control character. */
  default String selector() {
    if (this instanceof Add add) {
      return "ADD\n" + add.instance() + "\n" + add.component() + "\n" + add.bytes();
    } else if (this instanceof Fire fire) {
      return "FIRE\n" + fire.join() + "\n" + fire.instance();
    } else if (this instanceof Discard discard) {
      return "DISCARD\n" + discard.join() + "\n" + discard.instance();
    }
    return "EXPIRE\n" + lane();
  }

  static Command parse(String selector) {
    List<String> words = List.of(selector.split("\n"));
    return switch (words.get(0)) {
      case "ADD" -> new Add(words.get(1), words.get(2), Long.parseLong(words.get(3)));
      case "FIRE" -> new Fire(words.get(1), words.get(2));
      case "DISCARD" -> new Discard(words.get(1), words.get(2));
      default -> new Expire(Integer.parseInt(words.get(1)));
    };
  }
}
