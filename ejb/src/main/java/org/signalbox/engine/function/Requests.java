package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.signalbox.Answer;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.Request;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.function.FunctionSql.Found;
import org.signalbox.engine.payload.Part;
import org.signalbox.engine.queue.Status;

/** Shows and cancels asynchronous requests. */
@ApplicationScoped
public class Requests {
  /** A {@link Request} whose results are still in their stored form. */
  public record View(
      long id, String function, Request.Status status, List<RawAnswer> answers, List<Long> items) {}

  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private RequestSteps steps;

  public View find(long id) {
    Found request = request(id);
    String function = request.queue().substring(Functions.QUEUE_PREFIX.length());
    if (request.status() == Status.DONE) {
      return new View(
          id,
          function,
          Request.Status.DONE,
          request.result().parts().stream().map(Requests::done).toList(),
          List.of());
    } else if (request.status() == Status.CANCELLED) {
      return new View(id, function, Request.Status.CANCELLED, List.of(), List.of());
    }
    List<Long> items = parts(request);
    Map<Long, Found> found = database.call(open -> FunctionSql.find(open, items));
    // A part that is not there finished so long ago that the history has let go of it.
    List<RawAnswer> answers =
        items.stream()
            .map(
                item ->
                    Optional.ofNullable(found.get(item))
                        .map(Found::answer)
                        .orElse(RawAnswer.without("", Answer.Status.DONE, null)))
            .toList();
    boolean stalled =
        request.status() == Status.FAILED
            || answers.stream()
                .anyMatch(answer -> answer.isOver() && answer.status() != Answer.Status.DONE);
    return new View(
        id, function, stalled ? Request.Status.STALLED : Request.Status.RUNNING, answers, items);
  }

  public List<View> stalled(int limit) {
    return database.call(open -> FunctionSql.stalled(open, limit)).stream()
        .map(this::find)
        .toList();
  }

  public View cancel(long id) {
    return transactions.inNew(
        () -> {
          Found request = request(id);
          request.status().moveTo(Status.CANCELLED);
          List<Long> items = new ArrayList<>(parts(request));
          items.add(id);
          // First, since a handler's send may wait for completions that the locks would hold up.
          steps.forgetResults(id);
          database.call(open -> FunctionSql.cancel(open, items));
          return find(id);
        });
  }

  private Found request(long id) {
    return Optional.ofNullable(database.call(open -> FunctionSql.find(open, List.of(id))).get(id))
        .filter(item -> item.queue().startsWith(Functions.QUEUE_PREFIX))
        .orElseThrow(() -> new RefusedException(Reason.UNKNOWN, "There is no request " + id));
  }

  private static List<Long> parts(Found request) {
    return RequestNote.parse(String.valueOf(request.selector())).parts();
  }

  /** A result's component is its place and its queue. */
  private static RawAnswer done(Part result) {
    String queue = result.component().substring(result.component().indexOf(' ') + 1);
    return new RawAnswer(queue, Answer.Status.DONE, result.content(), null);
  }
}
