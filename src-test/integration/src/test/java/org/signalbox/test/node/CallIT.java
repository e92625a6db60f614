package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;

/** Synchronous calls, and the queues' ways of refusing them. */
class CallIT {
  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();

  @Test
  void resultsComeInDeclaredOrder() {
    assertThat(call("Both", "order 1 sleep:100 insert").expect(200).get("results"))
        .hasToString("[\"order done\",\"order 1 sleep:100 insert\"]");
    assertThat(journal.effects("order")).containsExactly(1L);
  }

  @Test
  void aFailureNamesItsQueueAndCauseAndGoesToTheHistory() {
    assertThat(call("Both", "broken 1 run fail:1").problem(500))
        .contains("Job", "failing as asked");

    String failed =
        "select count(*) from signalbox.history where queue = 'Job' and status = 'FAILED'";
    Eventually.until(() -> journal.db().number(failed) > 0);
    assertThat(journal.runs("broken")).hasSize(1);
  }

  @Test
  void aTimeOutReturnsWhatHasFinishedAndTellsTheRestToStop() {
    JsonObject reply =
        http.post("/api/functions/Both/calls", "{'input': 'late 1 run awaitGate', 'wait': '1s'}")
            .expect(504);

    assertThat(reply.get("results")).hasToString("[null,\"late 1 run awaitGate\"]");
    Eventually.until(() -> journal.endedRuns("late") == 1);
  }

  @Test
  void aPartialFunctionReportsEachQueue() {
    List<JsonObject> queues =
        call("Partial", "partial 1 fail:1")
            .expect(200)
            .getJsonArray("queues")
            .getValuesAs(JsonObject.class);

    assertThat(queues)
        .extracting(queue -> queue.getString("status"))
        .containsExactly("FAILED", "DONE");
    assertThat(queues.get(0).getString("error")).contains("failing as asked");
  }

  @Test
  void aHandlerCallsItsOwnFunctionDeeperThanItsThreads() {
    assertThat(http.post("/api/functions/Nest/calls", "{'input': 8}").expect(200).get("results"))
        .hasToString("[\"bottom\"]");
    assertThat(http.post("/api/functions/Nest/calls", "{'input': 99}").expect(500)).isNotEmpty();
  }

  @Test
  void aHandlerKnowsItsCallerAndDeadline() {
    assertThat(result("Caller", "")).isEqualTo("admin true");
  }

  @Test
  void theAdapterAnswersInCodes() {
    assertThat(result("Adapter", "sync,Both,code 1"))
        .isEqualTo("[Tymeac SR(0000), code done, code 1]");
    assertThat(result("Adapter", "sync,Absent,")).isEqualTo("[Tymeac SR(4040)]");
    assertThat(result("Adapter", "sync,Both,code 1 fail:1")).startsWith("[Tymeac SR(6020)");
    assertThat(result("Adapter", "sync,Both,code 1 awaitGate")).startsWith("[Tymeac SR(4120)");
    assertThat(result("Adapter", "async,Both,code 1"))
        .matches("\\[Tymeac AR\\(0000\\)\\[\\d+,\\d+]]");
  }

  @Test
  void fullWaitListsRefuseTheWholeRequest() {
    http.post("/api/queues/Narrow/pause", "").expect(200);
    http.submit("/api/functions/Narrow/requests", "{'input': 'room 1 insert'}");
    http.submit("/api/functions/Narrow/requests", "{'input': 'room 2 insert'}");

    assertThat(
            http.post("/api/functions/Narrow/requests", "{'input': 'room 3 insert'}").problem(429))
        .contains("Narrow");
    assertThat(result("Adapter", "async,Narrow,room 4 insert")).isEqualTo("[Tymeac AR(5025)2]");

    http.post("/api/queues/Narrow/resume", "").expect(200);
    Eventually.holds(() -> assertThat(journal.effects("room")).containsExactlyInAnyOrder(1L, 2L));
    Eventually.holds(
        () ->
            assertThat(journal.results("Same"))
                .filteredOn(result -> result.startsWith("room"))
                .containsExactlyInAnyOrder("room 1 insert", "room 2 insert"));
  }

  @Test
  void aQueueWhoseThreadsAreAllStalledRefusesCallsUntilOneEnds() {
    long id = http.submitJob("Watched", "stall 1 awaitGate");
    Eventually.until(() -> http.item(id).getBoolean("stalled"));

    assertThat(call("Watched", "stall 2").problem(503)).contains("Watched", "stalled");

    journal.openGate("stall");
    assertThat(http.awaitItem(id, "DONE").getBoolean("stalled")).isFalse();
    assertThat(result("Watched", "stall 3")).isEqualTo("stall done");
  }

  @Test
  void aStalledHandlerIsInterruptedIfSoConfiguredAndObserversHear() {
    assertThat(call("Hurried", "hurry 1 sleep:60000").problem(500)).contains("Interrupted");

    Eventually.holds(() -> assertThat(result("Alerted", "STALLED Hurried")).isEqualTo("true"));
    assertThat(
            http.get("/api/node")
                .expect(200)
                .getJsonObject("queues")
                .getJsonObject("Hurried")
                .getInt("failures"))
        .isOne();
  }

  @Test
  void aDisabledQueueRefusesUntilItIsEnabled() {
    call("Brittle", "brittle 1 fail:1").expect(500);

    assertThat(result("Adapter", "sync,Brittle,brittle 2")).isEqualTo("[Tymeac SR(5020)2]");

    http.post("/api/queues/Brittle/enable", "").expect(200);
    call("Brittle", "brittle 3").expect(200);
  }

  @Test
  void badCallsAreRefusedWithTheirCause() {
    assertThat(call("Bth", "").problem(404)).contains("Both");
    assertThat(http.post("/api/functions/Both/calls", "{'wait': 'soon'}").problem(400))
        .contains("wait", "soon");
  }

  private String result(String function, String input) {
    return call(function, input).expect(200).getJsonArray("results").getString(0);
  }

  private Http.Reply call(String function, String input) {
    return http.post(
        "/api/functions/" + function + "/calls", "{'input': '" + input + "', 'wait': '15s'}");
  }
}
