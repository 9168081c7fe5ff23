package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium from the PATH. Each action waits for its element, and all are named by CSS selectors. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Integer.getInteger("patience", 90));
    private static final long MILLISECONDS_BETWEEN_TRIES = 40;

    private final ChromeDriver driver;

    private Browser(File chromium, File chromedriver) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments(
                        "--headless",
                        "--window-size=1400,1100",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--force-prefers-reduced-motion",
                        // No name resolves, so the page must work offline.
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
    }

    /** With no browser the calling test is skipped, or fails if HOUSERULE_REQUIRE_BROWSER is set. */
    static Browser start() {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            String why = "chromium and chromedriver are not both on the PATH.";
            assertThat(System.getenv("HOUSERULE_REQUIRE_BROWSER"))
                    .as("The browser tests are required, but " + why)
                    .isNull();
            System.out.println("Skipped the workbench's browser tests: " + why);
            assumeTrue(false, why);
        }
        return new Browser(chromium.orElseThrow(), chromedriver.orElseThrow());
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    void visit(String address, int width) {
        resize(width, 900);
        driver.get(address);
    }

    /** A window can't be made as small as a phone, but its page can. */
    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    interface Check {
        void run() throws Exception;
    }

    /** Tries until it passes. The page draws parts anew as answers come, so an element may go stale meanwhile. */
    void eventually(Check check) throws Exception {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError | WebDriverException e) {
                if (System.nanoTime() - end > 0) {
                    throw new AssertionError(e.getMessage() + "\nThe page says:\n" + text("body"), e);
                }
                Thread.sleep(MILLISECONDS_BETWEEN_TRIES);
            }
        }
    }

    /** The driver would scroll it to the very edge, where a bar that sticks may lie over it. */
    private WebElement centered(String selector) {
        WebElement element = find(selector);
        script("arguments[0].scrollIntoViewIfNeeded()", element);
        return element;
    }

    private WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) throws Exception {
        eventually(() -> centered(selector).click());
    }

    /** The second click comes when the page has had time to draw what the first one did. */
    void doubleClick(String selector) throws Exception {
        eventually(() -> new Actions(driver)
                .moveToElement(find(selector))
                .click()
                .pause(Duration.ofMillis(250))
                .click()
                .perform());
    }

    void pressButton(String label) throws Exception {
        eventually(() -> driver.findElement(By.xpath("//button[contains(., '" + label + "')]"))
                .click());
    }

    void fill(String selector, CharSequence... keys) throws Exception {
        eventually(() -> find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), String.join("", keys)));
    }

    void choose(String selector, String option) throws Exception {
        eventually(() -> find(selector)
                .findElement(By.xpath(".//option[. = \"" + option + "\"]"))
                .click());
    }

    /** Drags over the map through some squares, each given as its column and its row. */
    void drag(int... squares) throws Exception {
        eventually(() -> script("arguments[0].scrollIntoView({block: 'center'})", find(".easel .board")));
        Actions hand = new Actions(driver, Duration.ZERO);
        for (int i = 0; i < squares.length; i += 2) {
            List<?> point = (List<?>) script("""
            const { x, y } = new DOMPoint(arguments[0] + 0.5, arguments[1] + 0.5).matrixTransform(document.querySelector('.easel .board').getScreenCTM());
            return [x, y];""", squares[i], squares[i + 1]);
            hand.moveToLocation(((Number) point.get(0)).intValue(), ((Number) point.get(1)).intValue());
            if (i == 0) {
                hand.clickAndHold();
            }
        }
        hand.release().perform();
    }

    /** No driver can drag a file in from the desktop, so the page is handed the event that would come of it. */
    void dropFile(String selector, String name, String text) throws Exception {
        eventually(() -> script("""
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[2]], arguments[1]));
        arguments[0].dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));""", find(selector), name, text));
    }

    /** Types wherever the focus is. */
    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void control(CharSequence key) {
        new Actions(driver)
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    String text(String selector) {
        return String.valueOf(script(
                "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText ?? each.textContent).join('\\n')",
                selector));
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    void see(String selector, String text) throws Exception {
        eventually(() -> assertThat(text(selector)).as(selector).contains(text));
    }

    Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Script errors, files that failed to load and breaches of the page's policy, since this was last asked. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(entry -> entry.getMessage())
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
