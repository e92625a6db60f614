package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;

/** Asynchronous requests. */
class RequestIT {
  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();

  @Test
  void theAgentGetsTheResultsOnceEvenIfTheRequestIsRepeated() {
    String body = "{'input': 'agent 1 sleep:100', 'key': 'once'}";
    long id = http.submit("/api/functions/Both/requests", body).get(0);

    assertThat(http.submit("/api/functions/Both/requests", body)).containsExactly(id);
    assertThat(await(id, "DONE").get("results"))
        .hasToString("[\"agent done\",\"agent 1 sleep:100\"]");
    Eventually.holds(
        () -> assertThat(agentRuns("agent")).containsExactly("[agent done, agent 1 sleep:100]"));
  }

  @Test
  void aStalledRequestIsListedAndARetryCompletesIt() {
    long id = request("stuck 1 failUntilGate");
    JsonObject stalled = await(id, "STALLED");
    assertThat(http.get("/api/requests").body()).contains("\"id\":" + id);

    journal.openGate("stuck");
    http.post("/api/items/" + stalled.getJsonArray("items").get(0) + "/retry", "").expect(200);

    await(id, "DONE");
    Eventually.holds(() -> assertThat(agentRuns("stuck")).hasSize(1));
  }

  @Test
  void aRunningHandlerSeesACancelAndTheAgentDoesNotRun() {
    long id = request("dropped 1 run awaitGate");
    Eventually.until(() -> !journal.runs("dropped").isEmpty());

    assertThat(http.post("/api/requests/" + id + "/cancel", "").expect(200).getString("status"))
        .isEqualTo("CANCELLED");

    Eventually.until(() -> journal.endedRuns("dropped") == 1);
    await(request("later 1"), "DONE");
    assertThat(agentRuns("dropped")).isEmpty();
    assertThat(http.post("/api/requests/" + id + "/cancel", "").problem(409)).contains("CANCELLED");
  }

  @Test
  void aFunctionIsADestination() {
    http.submitJob("Feeder", "fed 1");

    Eventually.holds(() -> assertThat(agentRuns("fed")).containsExactly("[fed done, fed 1]"));
  }

  @Test
  void anUnknownRequestIsNamed() {
    assertThat(http.get("/api/requests/987654321").problem(404)).contains("987654321");
  }

  private long request(String script) {
    return http.submit("/api/functions/Both/requests", "{'input': '" + script + "'}").get(0);
  }

  private JsonObject await(long id, String status) {
    String path = "/api/requests/" + id;
    Eventually.holds(
        () -> assertThat(http.get(path).expect(200).getString("status")).isEqualTo(status));
    return http.get(path).json();
  }

  private List<String> agentRuns(String tag) {
    return journal.results("Agent").stream()
        .filter(result -> result.startsWith("[" + tag))
        .toList();
  }
}
