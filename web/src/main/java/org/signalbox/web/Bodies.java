package org.signalbox.web;

import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.MemoryBudget;

/** Reads the JSON of a request that sends work. A large one first waits for room in memory. */
@RequestScoped
class Bodies {
  private static final MemoryBudget BUDGET = new MemoryBudget(8);
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @Inject private HttpServletRequest request;

  private MemoryBudget.@Nullable Share share;

  JsonValue read(InputStream body) {
    long declared = request.getContentLengthLong();
    byte[] start = start(body);
    if (start.length < MemoryBudget.SMALL_BYTES) {
      return JsonText.parse(start);
    }
    share =
        BUDGET
            .take(declared < 0 ? Limits.REQUEST_BYTES : declared, PATIENCE)
            .orElseThrow(
                () ->
                    new RefusedException(
                        Reason.UNAVAILABLE,
                        "The node is busy with other large requests. Send it again."));
    return JsonText.parse(new SequenceInputStream(new ByteArrayInputStream(start), body));
  }

  @PreDestroy
  void release() {
    Optional.ofNullable(share).ifPresent(MemoryBudget.Share::close);
  }

  private static byte[] start(InputStream body) {
    try {
      return body.readNBytes(MemoryBudget.SMALL_BYTES);
    } catch (IOException e) {
      throw new RefusedException(
          Reason.MALFORMED, "The request cannot be read to its end: " + e, e);
    }
  }
}
