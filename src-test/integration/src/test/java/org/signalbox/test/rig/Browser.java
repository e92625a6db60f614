package org.signalbox.test.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium. It finds things by the words that a person reads, and waits for them. */
public final class Browser implements AutoCloseable {
  public static final String DIALOG = "//dialog";
  public static final String MAIN = "//main";

  private final ChromeDriver driver;

  /** Names both programs, so that Selenium never looks for a download. */
  public Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "SEVERE"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  private static File program(String... names) {
    Optional<File> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
            .filter(File::canExecute)
            .findFirst();
    String missing = "The browser tests need " + names[0] + " on the PATH";
    assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), missing);
    return found.orElseThrow(() -> new AssertionError(missing));
  }

  /** The XPath of the table row that has a cell with this text. */
  public static String row(String cell) {
    return "//tr[td[normalize-space()='%s']]".formatted(cell);
  }

  public void open(String url) {
    driver.get(url);
  }

  /** Leaves the page, and loses its session. */
  public void reset() {
    forgetCookies();
    driver.get("about:blank");
  }

  public void forgetCookies() {
    driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
  }

  public String url() {
    return String.valueOf(driver.getCurrentUrl());
  }

  public void click(String label) {
    click("", label);
  }

  public void click(String within, String label) {
    with(
        control(within, label),
        control -> {
          assertThat(control.isEnabled()).as("%s is enabled", label).isTrue();
          control.click();
        });
  }

  public void type(String label, CharSequence... keys) {
    with(
        field(label),
        field -> {
          field.clear();
          field.sendKeys(keys);
        });
  }

  public void awaitText(String within, String... texts) {
    with(within, element -> assertThat(element.getText()).contains(texts));
  }

  public void awaitGone(String xpath) {
    Eventually.until(() -> driver.findElements(By.xpath(xpath)).isEmpty());
  }

  public void awaitDisabled(String within, String label) {
    with(control(within, label), control -> assertThat(control.isEnabled()).as(label).isFalse());
  }

  public void awaitTypingIn(String label, String text) {
    with(
        field(label),
        field -> {
          assertThat(field).isEqualTo(driver.switchTo().activeElement());
          assertThat(field.getDomProperty("value")).isEqualTo(text);
        });
  }

  public List<String> texts(String xpath) {
    return driver.findElements(By.xpath(xpath)).stream().map(WebElement::getText).toList();
  }

  /** Script errors, breaches of the page's policy and failed requests, since the last call. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static String control(String within, String label) {
    return "%s//*[self::a or self::button or self::input][normalize-space()='%s' or @aria-label='%<s']"
        .formatted(within, label);
  }

  private static String field(String label) {
    return "//label[span='%s']/*[self::input or self::textarea]".formatted(label);
  }

  /** A live page may not have the element yet, or may replace it at any moment. */
  private void with(String xpath, Consumer<WebElement> step) {
    Eventually.holds(
        () -> {
          try {
            step.accept(driver.findElement(By.xpath(xpath)));
          } catch (WebDriverException e) {
            throw new AssertionError(xpath + " on the page " + texts("//body"), e);
          }
        });
  }
}
