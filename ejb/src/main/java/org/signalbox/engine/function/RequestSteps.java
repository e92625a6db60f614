package org.signalbox.engine.function;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
import org.signalbox.engine.queue.BatchHandler;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Portions;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.engine.queue.Wakeups;

/** The life of an asynchronous request: scatter, gather, finish. */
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

  /** Gives the request a child on each of the function's queues. */
  NewItem scatter(NewItem request, FunctionDefinition function, Envelope envelope) {
    functions.noteUse();
    String replyTo = header(envelope, Replies.REPLY_TO);
    String correlation = header(envelope, Replies.CORRELATION);
    Envelope unkeyed = envelope.withOptions(envelope.options().withKey(null));
    List<NewItem> parts =
        function.queues().stream().map(queue -> shares.ofRequest(queue, unkeyed)).toList();
    return request.withChildren(
        parts,
        (id, partIds) -> {
          request.selector(new RequestNote(partIds, replyTo, correlation).selector(), Payload.NONE);
          for (int i = 0; i < parts.size(); i++) {
            parts
                .get(i)
                .selector(new Share.OfRequest(id, i, parts.size()).selector(), Payload.NONE);
          }
        });
  }

  void gather(RunningItem item, Share.OfRequest share, Payload result) {
    String component = "%04d %s".formatted(share.index(), item.queue());
    intake.acceptWithCompletion(
        item, join.part(String.valueOf(share.request()), component, share.count(), result));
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
  public void fired(List<BuiltInJoin.Fired> requests) {
    database.call(open -> FunctionSql.release(open, requests)).forEach(wakeups::announceWork);
  }

  /** The handler of the requests' own items. */
  Handler finisher(FunctionDefinition function) {
    return (BatchHandler)
        requests -> {
          Portions<NewItem> sent = intake.inPortions();
          List<Payload> results =
              HandlerContext.each(
                  requests,
                  request ->
                      finish(
                          function,
                          request,
                          requests.size() == 1
                              ? item -> intake.acceptWithCompletion(request, item)
                              : sent::add));
          sent.flush();
          return results;
        };
  }

  /** The agent is never refused: its work was accepted long ago. */
  private Payload finish(FunctionDefinition function, RunningItem request, Consumer<NewItem> send) {
    Payload results = request.args();
    String agent = function.outputAgent();
    if (agent != null) {
      SendOptions options =
          SendOptions.DEFAULTS
              .withAttributes(request.attributes())
              .withAttribute("Request", request.id());
      send.accept(new NewItem(catalog.queue(agent).orElseThrow(), new Envelope(results, options)));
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
      send.accept(replies.reply(note.replyTo(), note.correlation(), body));
    }
    return results;
  }

  /** Checked here, because a selector cannot hold every character. */
  private static String header(Envelope envelope, String name) {
    String value = envelope.address().getOrDefault(name, "");
    return value.isEmpty() ? value : Limits.requireName(name, value);
  }
}
