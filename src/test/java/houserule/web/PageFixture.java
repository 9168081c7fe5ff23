package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.lab.stats.Metric;
import houserule.report.Formatting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A browser, and for each test a campaign with a workbench on it. No test may leave an error in the console. */
abstract class PageFixture {
    static final int RUNS = 200;
    static final int DESKTOP = 1400;
    static final int TABLET = 768;
    static final int PHONE = 390;
    static final String WIN = "[data-state=done] .tile[data-key=win_rate]";

    static Browser browser;

    @TempDir
    Path home;

    Den den;

    @BeforeAll
    static void launch() {
        browser = Browser.start();
    }

    @BeforeEach
    void start() throws IOException {
        den = Den.furnished(home.resolve("campaign"));
    }

    @AfterEach
    void leave() {
        List<String> errors = browser.errors();
        browser.visit("about:blank", DESKTOP);
        den.close();
        assertThat(errors).isEmpty();
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.close();
        }
    }

    void openDuel(int width) throws Exception {
        browser.visit(den.address().toString(), width);
        browser.click(".cards a");
        browser.choose("#runs", "" + RUNS);
        browser.see("[data-state=done] #sim", RUNS + " runs, seed 1");
    }

    /** The control with this label. */
    static String the(String label) {
        return "[aria-label=\"" + label + "\"]";
    }

    /** Waits until the scenario's text, saved or not, is this. */
    void seeText(String text) throws Exception {
        browser.eventually(() -> assertThat(browser.script("return ace.edit('editor').getValue()"))
                .isEqualTo(text));
    }

    void assertFitsTheScreen() {
        assertThat(browser.script(
                        "return document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .isEqualTo(true);
    }

    String winRate(String scenario) {
        return Formatting.percent(den.odds(scenario, RUNS).mean(Metric.WIN_RATE));
    }

    void saveAndSee(String file, String text) throws Exception {
        browser.see("#unsaved", "Unsaved");
        browser.control("s");
        browser.eventually(() -> assertThat(den.read(file)).isEqualTo(text));
    }
}
