package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.CallFailedException;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.Reply;
import org.signalbox.SendOptions;
import org.signalbox.Signalbox;
import org.signalbox.engine.function.Calls;
import org.signalbox.engine.function.Functions;
import org.signalbox.tymeac.TymeacInterface;
import org.signalbox.tymeac.TymeacParm;

/**
 * Says what {@link Signalbox} does in Tymeac's return codes. Input that is no good still throws.
 */
@ApplicationScoped
class TymeacAdapter implements TymeacInterface {
  @Inject private Signalbox signalbox;
  @Inject private Functions functions;
  @Inject private Lifecycle node;

  @Override
  public Object[] syncRequest(TymeacParm request) {
    Duration wait =
        request.waitSeconds() < 1 ? Calls.DEFAULT_WAIT : Duration.ofSeconds(request.waitSeconds());
    try {
      return reply(
          "0000", signalbox.call(request.function(), input(request), wait, options(request)));
    } catch (CallFailedException e) {
      return switch (e.status()) {
        case TIMED_OUT -> reply("4120", e.reply());
        case CANCELLED -> reply("4140", e.reply());
        default -> reply("6020", e.reply());
      };
    } catch (RefusedException e) {
      return new Object[] {"Tymeac SR" + code(e, request)};
    }
  }

  @Override
  public Object[] asyncRequest(TymeacParm request) {
    try {
      node.requireOpen();
      long id = signalbox.request(request.function(), input(request), options(request));
      return new Object[] {"Tymeac AR(0000)[" + node.startedAt().toEpochMilli() + "," + id + "]"};
    } catch (RefusedException e) {
      return new Object[] {"Tymeac AR" + code(e, request)};
    }
  }

  @Override
  public String shutRequest(boolean kill) {
    node.stopSoon(kill);
    return kill ? "Tymeac SD(2010)" : "Tymeac SD(0000)";
  }

  private String code(RefusedException refusal, TymeacParm request) {
    return switch (refusal.reason()) {
      case UNKNOWN -> "(4040)";
      case NO_THREAD -> "(5020)" + position(refusal, request);
      case FULL -> "(5025)" + position(refusal, request);
      case UNAVAILABLE -> node.isStopping() ? "(4030)" : rethrow(refusal);
      case MALFORMED, TOO_LARGE, NOT_ROUTED, CONFLICT -> rethrow(refusal);
    };
  }

  private int position(RefusedException refusal, TymeacParm request) {
    return functions.named(request.function()).queues().indexOf(refusal.queue().orElseThrow()) + 1;
  }

  private static String rethrow(RefusedException refusal) {
    throw refusal;
  }

  private static Object[] reply(String code, Reply reply) {
    return Stream.concat(
            Stream.of("Tymeac SR(" + code + ")"), reply.results().stream().filter(Objects::nonNull))
        .toArray();
  }

  private static @Nullable Serializable input(TymeacParm request) {
    Object input = request.input();
    if (input == null || input instanceof Serializable) {
      return (Serializable) input;
    }
    throw new RefusedException(
        Reason.MALFORMED, input.getClass().getName() + " is not Serializable");
  }

  private static SendOptions options(TymeacParm request) {
    return SendOptions.DEFAULTS.withPriority(
        request.priority() < 1 ? null : Integer.valueOf(request.priority()));
  }
}
