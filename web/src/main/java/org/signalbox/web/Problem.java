package org.signalbox.web;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The body of every error reply, as RFC 9457 describes it. */
public record Problem(String type, String title, int status, String detail) {
  private static final String MEDIA_TYPE = "application/problem+json";

  static Problem of(int status, String detail) {
    Response.Status known = Response.Status.fromStatusCode(status);
    String title = known == null ? "Unprocessable Content" : known.getReasonPhrase();
    return new Problem("about:blank", title, status, detail);
  }

  Response toResponse(Response.ResponseBuilder response) {
    return response.type(MEDIA_TYPE).entity(Replies.json(this)).build();
  }

  /** With more members beside the standard ones. */
  Response toResponse(Map<String, Object> more) {
    Map<String, Object> all = new LinkedHashMap<>(Replies.fields(this).build());
    all.putAll(more);
    return Response.status(status).type(MEDIA_TYPE).entity(Replies.json(all)).build();
  }

  void writeTo(HttpServletResponse response) throws IOException {
    response.setStatus(status);
    response.setContentType(MEDIA_TYPE);
    response.getOutputStream().write(Replies.json(this));
  }
}
