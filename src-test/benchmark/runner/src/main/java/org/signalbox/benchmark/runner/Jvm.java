package org.signalbox.benchmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Base64;
import java.util.stream.Stream;
import org.signalbox.benchmark.driver.Command;

/** A running JVM of a side, reached over HTTP. */
record Jvm(Child child, int port, String login) {
  static Jvm start(Lab lab, String name, ProcessBuilder process, int port)
      throws IOException, InterruptedException {
    String login =
        Base64.getEncoder().encodeToString((Lab.USER + ":" + lab.password()).getBytes(UTF_8));
    var jvm = new Jvm(lab.start(name, process), port, "Basic " + login);
    jvm.awaitReady();
    return jvm;
  }

  void awaitReady() throws IOException, InterruptedException {
    child.awaitReady(() -> reply(open("/health/ready")));
  }

  long command(Command command, Object... arguments) throws IOException {
    return Long.parseLong(
        post(
            Command.PATH,
            Stream.concat(Stream.of(command), Stream.of(arguments))
                .map(String::valueOf)
                .collect(joining(" "))));
  }

  String post(String path, String body) throws IOException {
    HttpURLConnection request = open(path);
    request.setDoOutput(true);
    request.setRequestProperty("Content-Type", "application/json");
    try (OutputStream out = request.getOutputStream()) {
      out.write(body.getBytes(UTF_8));
    }
    return reply(request);
  }

  /**
   * The older of the JDK's clients, which takes less of the processors that it shares with the
   * side.
   */
  private HttpURLConnection open(String path) throws IOException {
    var request =
        (HttpURLConnection)
            URI.create("http://" + Options.HOST + ":" + port + path)
                .toURL()
                .openConnection(Proxy.NO_PROXY);
    request.setRequestProperty("Authorization", login);
    return request;
  }

  private String reply(HttpURLConnection request) throws IOException {
    boolean succeeded = request.getResponseCode() / 100 == 2;
    try (InputStream in = succeeded ? request.getInputStream() : request.getErrorStream()) {
      String body = in == null ? "" : new String(in.readAllBytes(), UTF_8);
      if (!succeeded) {
        throw new IOException(
            "%s gave %d. See %s. %s"
                .formatted(request.getURL(), request.getResponseCode(), child.log(), body));
      }
      return body;
    }
  }
}
