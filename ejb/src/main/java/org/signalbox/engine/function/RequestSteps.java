package org.signalbox.engine.function;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.jms.Replies;
import org.signalbox.engine.join.BuiltInJoin;
import org.signalbox.engine.join.JoinKeeper;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Receipt;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.engine.queue.Wakeups;

/** The life of an asynchronous request, one transaction for each step: scatter, gather, finish. */
@ApplicationScoped
class RequestSteps implements BuiltInJoin.Owner {
  @Inject private Functions functions;
  @Inject private Shares shares;
  @Inject private Intake intake;
  @Inject private Catalog catalog;
  @Inject private Database database;
  @Inject private Wakeups wakeups;
  @Inject private Replies replies;
  @Inject private JoinKeeper keeper;
  @Inject private Application application;
  private BuiltInJoin join;

  @PostConstruct
  void createJoin() {
    join = new BuiltInJoin("function.results", keeper, this);
  }

  QueueSpec gatheringQueue() {
    return join.queue();
  }

  /** Stores an item on each of the function's queues, or throws. */
  void scatter(long request, FunctionDefinition function, Envelope envelope) {
    functions.noteUse();
    Envelope unkeyed = envelope.withOptions(envelope.options().withKey(null));
    List<String> queues = function.queues();
    List<NewItem> parts =
        IntStream.range(0, queues.size())
            .mapToObj(
                i ->
                    shares
                        .prepare(
                            queues.get(i), unkeyed, new Share.OfRequest(request, i, queues.size()))
                        .childOf(request))
            .toList();
    RequestNote note =
        new RequestNote(
            intake.accept(parts).stream().map(Receipt::id).toList(),
            header(envelope, Replies.REPLY_TO),
            header(envelope, Replies.CORRELATION));
    database.call(open -> FunctionSql.noteParts(open, request, note.selector()));
  }

  void gather(Share.OfRequest share, String queue, Payload result) {
    String component = "%04d %s".formatted(share.index(), queue);
    intake.accept(join.part(String.valueOf(share.request()), component, share.count(), result));
  }

  void forgetResults(long request) {
    intake.accept(join.discard(String.valueOf(request)));
  }

  @Override
  public Set<String> stillWanted(Set<String> requests) {
    List<Long> ids = requests.stream().map(Long::valueOf).toList();
    return database.call(open -> FunctionSql.find(open, ids)).values().stream()
        .filter(request -> !request.status().isFinished())
        .map(request -> String.valueOf(request.id()))
        .collect(Collectors.toSet());
  }

  @Override
  public void fired(String request, Payload parts) {
    database
        .call(open -> FunctionSql.release(open, Long.parseLong(request), parts))
        .ifPresent(wakeups::announceWork);
  }

  /** The request's own handler. The agent is never refused: its work was accepted long ago. */
  Payload finish(FunctionDefinition function, RunningItem request) {
    Payload results = request.args();
    String agent = function.outputAgent();
    if (agent != null) {
      SendOptions options =
          SendOptions.DEFAULTS
              .withAttributes(request.attributes())
              .withAttribute("Request", request.id());
      intake.accept(
          new NewItem(catalog.queue(agent).orElseThrow(), new Envelope(results, options)));
    }
    RequestNote note = RequestNote.parse(request.selector().orElseThrow());
    if (!note.replyTo().isEmpty()) {
      Payload body =
          Payload.json(
              JsonText.BUILDERS
                  .createObjectBuilder()
                  .add("id", request.id())
                  .add("results", results.toJson(application.classes()))
                  .build());
      intake.accept(replies.reply(note.replyTo(), note.correlation(), body));
    }
    return results;
  }

  /** Checked here, because a selector cannot hold every character. */
  private static String header(Envelope envelope, String name) {
    String value = envelope.address().getOrDefault(name, "");
    return value.isEmpty() ? value : Limits.requireName(name, value);
  }
}
