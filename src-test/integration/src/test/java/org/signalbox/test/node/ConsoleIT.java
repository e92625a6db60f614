package org.signalbox.test.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.signalbox.test.rig.Browser.DIALOG;
import static org.signalbox.test.rig.Browser.MAIN;
import static org.signalbox.test.rig.Browser.row;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.signalbox.test.app.Shop;
import org.signalbox.test.rig.Browser;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.TestApp;

/** The console in a real browser. Every test also fails on a script error. */
class ConsoleIT {
  private static final String HEADING = MAIN + "//*[h1]";
  private static final String MENU = "//nav[@aria-label='Console']";

  @AutoClose private static Browser browser;
  private final Http http = SharedNode.get().http();

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterEach
  void hadNoScriptError() {
    List<String> errors = browser.errors();
    browser.reset();
    assertThat(errors).allMatch(error -> error.matches(".*/api/.* status of 40[01] .*"));
  }

  @Test
  void findsAFailedItemByItsErrorAndRetriesIt() {
    long id = failedJob("console-retry 1 failUntilGate");
    long other = failedJob("console-other 1 unheardOf");
    openAsAdmin("");
    browser.awaitText(MAIN, "Needs attention", "failed on Job");

    browser.click(MENU, "Items");
    browser.awaitText(MAIN, "#" + other);
    browser.type("Error contains", "FAILING as", Keys.ENTER);
    browser.awaitGone(row("#" + other));
    assertThat(browser.url()).endsWith("#/items?error=FAILING+as");
    browser.click("#" + id);
    browser.awaitText(MAIN, "Attempt 1 failed", "Jobs.failIf(", "console-retry 1 failUntilGate");

    SharedNode.journal().openGate("console-retry");
    browser.click(MAIN, "Retry");
    browser.awaitText(HEADING, "Done");
    browser.awaitText(MAIN, "console-retry done");
    browser.awaitDisabled(MAIN, "Retry");
    http.post("/api/items/" + other + "/cancel", "").expect(200);
  }

  @Test
  void addsARouterAndABrokenTableByRefreshAndRoutesAnEvent() throws IOException {
    Path file = SharedNode.APP.resolve("signalbox.properties");
    String original = Files.readString(file);
    long number = original.lines().filter(line -> line.startsWith("wt.router.")).count() + 1;
    String router =
        TestApp.expand(
            """

            wt.router.%d = gifts
            gifts.immediate = true
            gifts.method = ~Jobs.run
            gifts.event.1 = ~Shop.Work
            table.Ghost.name = not_there
            table.Ghost.to = queue:Same
            """
                .formatted(number));
    try {
      openAsAdmin("services");
      Files.writeString(file, original + router + "gifts.threads = many\ngifts.atempts = 2\n");
      browser.click(row("config"), "Refresh");
      browser.awaitText(DIALOG, "invalid", "gifts.threads", "gifts.atempts");
      browser.click(DIALOG, "Close");

      Files.writeString(file, original + router);
      browser.click(row("config"), "Refresh");
      browser.awaitText(DIALOG, "Added", "router:gifts");
      browser.click(DIALOG, "Close");

      browser.click(MENU, "Flow");
      browser.awaitText(MAIN, "Ghost", "Not running");

      browser.click(MENU, "Send");
      browser.type("Event class", Shop.Work.class.getName());
      browser.type("Target", "console-gift 1");
      browser.click("Send event");
      browser.awaitText(row("wt.router.gifts.1"), "Done", "console-gift done");
    } finally {
      Files.writeString(file, original);
      http.post("/api/services/config/refresh", "").expect(200);
    }
  }

  @Test
  void actsOnASelectionOrOnAllMatchesAfterCountingThem() {
    List<Long> ids =
        List.of(1, 2, 3).stream().map(n -> failedJob("console-bulk " + n + " noSuchStep")).toList();
    openAsAdmin("items?status=FAILED&error=noSuchStep");
    browser.click("Select item " + ids.get(0));
    browser.click(MAIN, "Cancel");
    browser.click(DIALOG, "Cancel 1 item");
    browser.awaitText(MAIN, "2 found");

    browser.click(MAIN, "Delete all");
    browser.click(DIALOG, "Delete 2 items");
    browser.awaitText(MAIN, "No item matches");
    assertThat(http.item(ids.get(0)).getString("status")).isEqualTo("CANCELLED");
    http.get("/api/items/" + ids.get(2)).problem(404);
  }

  @Test
  void everyPageOpens() {
    long request = http.submit("/api/functions/Both/requests", "{'input': 'console 1'}").get(0);
    openAsAdmin("");
    List<String> sections = browser.texts(MENU + "//li/a");
    assertThat(sections).hasSize(13);
    for (String section : sections) {
      browser.click(MENU, section);
      awaitPage(section);
    }
    for (String page :
        List.of("queues/Narrow", "routers/hourly", "functions/Both", "functions/Both/" + request)) {
      browser.open(http.base() + "/#/" + page);
      awaitPage(page.substring(page.lastIndexOf('/') + 1));
    }
  }

  @Test
  void showsWhatAJoinLacksAndDiscardsIt() {
    String name = "console/<i> #1?";
    http.submit("/api/joins/Pair/parts", "{'instance': '" + name + "', 'component': 'a'}");
    openAsAdmin("joins/Pair");
    browser.click(name);
    browser.awaitText(MAIN + "//*[dt='Still lacks']/dd", "b");
    browser.click(MAIN, "Discard");
    browser.click(DIALOG, "Discard");
    awaitPage("Pair");
    browser.awaitGone(row(name));
  }

  @Test
  void markupStaysText() {
    String markup = "<img/src=x/onerror=alert(1)><b>bold</b>";
    long id = failedJob("console-markup 1 " + markup);
    openAsAdmin("items/" + id);
    browser.awaitText(MAIN, "console-markup 1 " + markup, "IllegalArgumentException: " + markup);
    assertThat(browser.texts(MAIN + "//img | " + MAIN + "//b")).isEmpty();
    http.post("/api/items/" + id + "/cancel", "").expect(200);
  }

  @Test
  void bytesAreMarkedAndTextIsNeverTakenForThem() {
    String base64 = "Y29uc29sZS1ieXRlcw==";
    try (Jms jms = SharedNode.get().connectJms()) {
      jms.send(
          "signalbox.queue.Same",
          (to, queue) ->
              to.setProperty("key", "console-bytes").send(queue, "console-bytes".getBytes(UTF_8)));
    }
    Eventually.until(
        () -> !http.list("/api/items?key=console-bytes&status=DONE", "items").isEmpty());
    long bytes = http.list("/api/items?key=console-bytes", "items").get(0).getInt("id");
    long text = http.submitJob("Same", base64);
    assertThat(http.item(bytes).get("base64")).hasToString("[\"input\",\"result\"]");

    openAsAdmin("items/" + bytes);
    browser.awaitText(
        MAIN + "//section[header/h2='Input']", "Bytes, as UTF-8 text", "console-bytes");
    browser.open(http.base() + "/#/items/" + text);
    browser.awaitText(MAIN, base64);
    assertThat(browser.texts(MAIN)).noneMatch(page -> page.contains("Bytes"));
  }

  @Test
  void anUpdateLeavesTypingAlone() {
    openAsAdmin("items");
    browser.type("Key", "half typed");
    browser.awaitText(MAIN, "#" + http.submitJob("Job", "console-live 1"));
    browser.awaitTypingIn("Key", "half typed");
  }

  @Test
  void anEndedSessionLeadsToTheLoginAndBack() {
    openAsAdmin("queues/Job");
    browser.forgetCookies();
    browser.awaitText(MAIN, "Your session has ended");
    signIn("admin", http.password());
    awaitPage("Job");

    browser.click("Sign out");
    browser.awaitGone(MENU);
    browser.open(http.base() + "/");
    browser.awaitText(MAIN, "Sign in");
  }

  @Test
  void aReaderLooksButCannotAct() {
    browser.open(http.base() + "/#/queues/Job");
    signIn("reader", SharedNode.READER_PASSWORD);
    browser.awaitDisabled(MAIN, "Pause");
    browser.awaitDisabled(MAIN, "Change threads");
    browser.click(MENU, "Send");
    browser.awaitDisabled(MAIN, "Send event");
  }

  @Test
  void aSenderOnlySends() {
    browser.open(http.base() + "/#/queues");
    signIn("sender", SharedNode.SENDER_PASSWORD);
    assertThat(browser.texts(MENU + "//li/a")).containsExactly("Send");
    browser.click(MAIN, "Call");
    browser.type("Function", "Both");
    browser.type("Input", "console-call 1");
    browser.click("Send call");
    browser.awaitText(row("Job"), "console-call done");
  }

  private long failedJob(String script) {
    long id = http.submitJob("Job", script);
    http.awaitItem(id, "FAILED");
    return id;
  }

  private void openAsAdmin(String page) {
    browser.open(http.base() + "/#/" + page);
    signIn("admin", http.password());
  }

  private static void signIn(String user, String password) {
    browser.type("User", user);
    browser.type("Password", password, Keys.ENTER);
    browser.awaitText(MENU, user);
  }

  private static void awaitPage(String title) {
    browser.awaitText(HEADING, title);
    assertThat(browser.texts("//*[@role='alert']")).as(title).isEmpty();
  }
}
