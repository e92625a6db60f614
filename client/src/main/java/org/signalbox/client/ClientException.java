package org.signalbox.client;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The node is not there, refused a request, or reported a failed call. The message says why. */
public final class ClientException extends RuntimeException {
  private final List<String> problems = new ArrayList<>();

  ClientException(String message) {
    this(message, null);
  }

  ClientException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** From the body of an error reply. */
  ClientException(JsonObject problem) {
    this(headline(problem));
    if (problem.get("problems") instanceof JsonArray all) {
      for (JsonElement one : all) {
        JsonObject entry = one.getAsJsonObject();
        problems.add(entry.get("key").getAsString() + ": " + entry.get("message").getAsString());
      }
    }
  }

  /** Below its first line, such a detail only repeats the problems. */
  private static String headline(JsonObject problem) {
    String detail = problem.get("detail").getAsString();
    return problem.has("problems") ? detail.lines().findFirst().orElse(detail) : detail;
  }

  /** What is wrong with a configuration that the node refused, each with its key. */
  public List<String> problems() {
    return List.copyOf(problems);
  }
}
