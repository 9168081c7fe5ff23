package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Watching a run, and asking while others play. */
class FightPageTest extends PageFixture {
    private static final String BOX = "const box = (what) => document.querySelector(what).getBoundingClientRect();";

    private double measure(String expression) {
        return ((Number) browser.script(BOX + "return " + expression)).doubleValue();
    }

    @Test
    void aSessionIsReadableOnPhonesAndNoTokenHidesOrRepeatsAnother() throws Exception {
        den.write(Den.DUEL, """
                party: [{name: Ada, hp: 24, attacks: [{name: Sword, to_hit: 30, damage: 9 slashing}]}]
                steps:
                  - fight: {name: The rat, enemies: [{name: Rat, hp: 1}], map: none}
                  - fight:
                      name: The crypt
                      enemies: [{name: Goblin, count: 2, hp: 1, speed: 0}, {name: Ghoul, count: 2, hp: 1, speed: 0}]
                      map: ["########################################", "........................................"]
                      positions: {Ada: [30, 1], Goblin 1: [31, 1], Goblin 2: [32, 1], Ghoul 1: [33, 1], Ghoul 2: [34, 1]}
                """);
        openDuel(DESKTOP);
        browser.click(".tile[data-key=rounds]");
        browser.see(".roster", "Rat");
        browser.script("const list = document.querySelector('.steps'); list.selectedIndex = list.length - 1;"
                + " list.dispatchEvent(new Event('change'))");
        browser.see(".token text", "Go1");
        assertThat(browser.text(".token text").lines()).containsExactlyInAnyOrder("Ad", "Go1", "Go2", "Gh1", "Gh2");

        for (int[] phone : new int[][] {{390, 720}, {375, 553}, {844, 390}}) {
            browser.resize(phone[0], phone[1]);
            browser.type(Keys.ARROW_RIGHT);
            browser.eventually(() -> {
                assertThat(
                                measure(
                                        "box('.log').height / parseFloat(getComputedStyle(document.querySelector('.log')).lineHeight)"))
                        .isGreaterThan(10);
                assertThat(measure("box('.token text').height")).isGreaterThan(10);
                assertThat(measure("box('.token[data-name=Ada]').right"))
                        .isBetween(0.0, measure("box('.stage').right"));
                assertThat(browser.script(BOX + """
                                const parts = ['.stage', '.transport', '.heading', '.log'].map(box);
                                const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
                                return parts.every((a) => a.right <= innerWidth && a.bottom <= innerHeight && parts.every((b) => a === b || apart(a, b)));
                                """)).isEqualTo(true);
            });
        }
        double before = measure("box('.board').width");
        browser.type("+");
        assertThat(measure("box('.board').width")).isGreaterThan(before);

        // By the end Ada stands on the dead.
        browser.type(Keys.END);
        assertThat(browser.count(".token[transform$='scale(0.62)']")).isEqualTo(2);
        assertThat(
                        browser.script(
                                "return new Set([...document.querySelectorAll('.token')].map((each) => each.getAttribute('transform'))).size"))
                .isEqualTo(5L);
    }

    @Test
    void aSweepStartsDuringALongBatchAndCanBeStopped() throws Exception {
        openDuel(DESKTOP);
        browser.script("const runs = document.getElementById('runs'); runs.add(new Option('', 1e9, true, true));"
                + " runs.dispatchEvent(new Event('change'))");
        browser.see("[data-state=playing] #sim", "(so far)");
        browser.click("#tab-sweep");
        browser.click("#sweep .primary");
        browser.see("#sweep .verdict", "Unfinished");
        browser.click("#sweep form [type=button]");
        browser.eventually(
                () -> assertThat(browser.count("#sweep progress[hidden]")).isOne());
        assertThat(browser.count("[data-state=playing]")).isOne();
        browser.see("#sweep .verdict", "no conclusion");
    }
}
