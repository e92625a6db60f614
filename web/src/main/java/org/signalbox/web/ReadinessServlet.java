package org.signalbox.web;

import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.Map;
import org.signalbox.engine.node.Lifecycle;

/** Says whether work can arrive and run. It needs no login, so the reasons stay in the API. */
@WebServlet("/health/ready")
public class ReadinessServlet extends HttpServlet {
  @Inject private Lifecycle node;

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    boolean ready = node.problems().isEmpty();
    response.setStatus(
        ready ? HttpServletResponse.SC_OK : HttpServletResponse.SC_SERVICE_UNAVAILABLE);
    response.setContentType(MediaType.APPLICATION_JSON);
    response.getOutputStream().write(Replies.json(Map.of("status", ready ? "UP" : "DOWN")));
  }
}
