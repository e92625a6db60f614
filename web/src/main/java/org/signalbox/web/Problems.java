package org.signalbox.web;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.signalbox.RefusedException;
import org.signalbox.engine.database.DatabaseException;

/** Turns whatever a resource throws into a {@link Problem}. */
public class Problems implements ExceptionMapper<Throwable> {
  private static final Logger LOG = Logger.getLogger(Problems.class.getName());

  @Override
  public Response toResponse(Throwable thrown) {
    if (thrown instanceof WebApplicationException http) {
      return Problem.of(http.getResponse().getStatus(), "The API has no such path or method")
          .toResponse(Response.fromResponse(http.getResponse()));
    }
    Problem problem = describe(thrown);
    return problem.toResponse(Response.status(problem.status()));
  }

  static Problem describe(Throwable thrown) {
    if (thrown instanceof RefusedException refused) {
      return Problem.of(status(refused.reason()), String.valueOf(refused.getMessage()));
    } else if (thrown instanceof DatabaseException) {
      return Problem.of(503, String.valueOf(thrown.getMessage()));
    }
    LOG.log(Level.WARNING, "An HTTP request failed", thrown);
    return Problem.of(500, "The request failed; the node's log has the cause");
  }

  private static int status(RefusedException.Reason reason) {
    return switch (reason) {
      case MALFORMED -> 400;
      case UNKNOWN -> 404;
      case CONFLICT -> 409;
      case TOO_LARGE -> 413;
      case NOT_ROUTED -> 422;
      case FULL -> 429;
      case UNAVAILABLE, NO_THREAD -> 503;
    };
  }
}
