package org.signalbox.benchmark.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import org.signalbox.Signalbox;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Driver;

/** Takes the runner's commands, and submits through the Java API. */
@WebServlet(Command.PATH)
public class DriverServlet extends HttpServlet {
  @Inject private Signalbox signalbox;
  @Inject private Event<Sent> events;
  @Resource private ManagedThreadFactory threads;

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    var driver = new Driver(new SignalboxSubject(signalbox, events), threads);
    String command = new String(request.getInputStream().readAllBytes(), UTF_8);
    try {
      response.getWriter().print(driver.execute(command));
    } catch (InterruptedException | ExecutionException e) {
      throw new ServletException(command + " failed", e);
    }
  }
}
