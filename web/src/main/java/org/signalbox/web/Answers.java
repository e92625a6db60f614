package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.Answer;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.function.RawAnswer;
import org.signalbox.engine.payload.Payload;

/** The fields in which a reply gives a function's answers. */
@ApplicationScoped
public class Answers {
  /** One queue's answer. {@code base64} says that its result is bytes. */
  public record Shown(
      String queue,
      Answer.Status status,
      JsonValue result,
      boolean base64,
      @Nullable String error) {}

  @Inject private Application application;

  Map<String, Object> fields(List<RawAnswer> answers) {
    List<Shown> shown =
        answers.stream()
            .map(
                raw ->
                    new Shown(
                        raw.queue(),
                        raw.status(),
                        raw.result().toJson(application.classes()),
                        raw.result().kind() == Payload.Kind.BYTES,
                        raw.error()))
            .toList();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("results", shown.stream().map(Shown::result).toList());
    fields.put("queues", shown);
    return fields;
  }
}
