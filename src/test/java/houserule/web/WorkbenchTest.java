package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The page, used as a DM uses it. */
class WorkbenchTest extends PageFixture {
    @Test
    void switchesAndSettingsMoveTheOddsAndAreSavedAmongTheComments() throws Exception {
        openDuel(DESKTOP);
        String before = winRate(Den.DUEL);
        browser.see(WIN + " .value", before);
        assertThat(browser.count("#sim figure svg")).isPositive();

        browser.click("#tab-rules");
        browser.click("[data-key='keen: summary']");
        browser.see(".setting", "Default: 2, from 0 to 30.");
        browser.fill("[data-key='keen.extra']", "9", Keys.ENTER);
        browser.see(WIN + " .easier", "from " + before);
        assertThat(den.read(Den.DUEL)).isEqualTo(Den.DUEL_TEXT);
        saveAndSee(Den.DUEL, Den.DUEL_TEXT.replace("duel\n", "duel\nsettings:\n  keen: {extra: 9}\n"));
        browser.see(WIN + " .value", winRate(Den.DUEL));
        browser.click("[data-key='keen: file']");
        browser.see("#editor-note", "This scenario sets extra to 9");
        browser.click("#tab-rules");

        browser.fill("[data-key='keen.extra']", "2", Keys.ENTER);
        browser.click("[role=switch][data-key=keen]");
        browser.see("[data-state=done] #sim", "none (the base game)");
        saveAndSee(Den.DUEL, Den.DUEL_TEXT.replace("duel\n", "duel\nrules: []\n"));
        browser.see(WIN + " .value", winRate(Den.DUEL));
    }

    @Test
    void theEditorMarksAMistakeOnItsLineAndPlaysARuleBeforeItIsSaved() throws Exception {
        openDuel(DESKTOP);
        browser.click("#tab-files");
        browser.see(".ace_comment", "# Tuesday's game.");
        browser.choose("#file", Den.KEEN);
        browser.see(".ace_keyword", "when");
        browser.script("const editor = ace.edit('editor'); editor.find('settings.extra'); editor.focus()");
        browser.type("setings.extra");
        browser.see("#mistakes", Den.KEEN + ", line 9");
        browser.see(".ace_gutter-cell.ace_error", "9");

        browser.script("ace.edit('editor').find('setings.extra')");
        browser.type("30");
        browser.see(WIN + " .easier", "from " + winRate(Den.DUEL));
        browser.eventually(
                () -> assertThat(browser.count(".ace_error, #mistakes li")).isZero());
        saveAndSee(Den.KEEN, Den.KEEN_TEXT.replace("settings.extra", "30"));
        browser.see(WIN + " .value", winRate(Den.DUEL));
    }

    @Test
    void anEncounterIsBuiltInAnEmptyFolder() throws Exception {
        den.close();
        den = new Den(home.resolve("empty"));
        browser.visit(den.address().toString(), DESKTOP);
        browser.click(".setup [value=drinking]");
        browser.click("[name=samples]");
        browser.click("#start");
        browser.click("#build");
        assertThat(den.root.resolve("rules/house").toFile().list()).containsExactly("drinking.drl");
        browser.fill("dialog input", "The old mill", Keys.ENTER);
        browser.choose("#runs", "" + RUNS);

        browser.click("[data-key='Party: hero']");
        browser.choose("dialog select", "Fighter");
        browser.fill("dialog [name=level]", "5", Keys.ENTER);
        browser.see(".party", "Second Fighter");
        browser.click("[data-key='Enemies: monster']");
        browser.fill("dialog input", "wolves");
        browser.eventually(() ->
                assertThat(browser.text(".found strong")).startsWith("Wolf\n").contains("Dire Wolf"));
        browser.fill("dialog input", "cr5");
        browser.eventually(() ->
                assertThat(browser.text(".found strong")).contains("Troll").doesNotContain("Wolf"));
        browser.fill("dialog input", "giant cr 2 ogre", Keys.ENTER);
        browser.see(".enemies", "Ogre");
        browser.doubleClick("[aria-label='Remove Orc']");
        browser.eventually(() -> assertThat(browser.text(".enemies")).doesNotContain("Orc"));

        browser.click("[data-key='Party: monster']");
        browser.fill("dialog input", "mastiff", Keys.ENTER);
        browser.see(".party .badge", "ally");
        browser.click("[data-key='Enemies: paste']");
        browser.fill("dialog textarea", """
                Mill Rat
                Small beast, unaligned
                Armor Class 12
                Hit Points 9 (2d6 + 2)
                Speed 30 ft.
                STR DEX CON INT WIS CHA
                8 (-1) 14 (+2) 12 (+1) 2 (-4) 10 (+0) 4 (-3)
                Actions
                Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
                """);
        browser.type(Keys.ESCAPE);
        browser.click("[data-key='Enemies: paste']");
        browser.see(".seen .deed", "Bite: +4 to hit, 1d4+2 piercing");
        browser.click("dialog .primary");
        browser.see("[data-state=done] #sim", "Mill Rat");
        browser.click("#save");

        browser.see("#toast", "Saved");
        assertThat(den.read("scenarios/the-old-mill.yaml"))
                .contains(
                        "- {name: Second Fighter, class: fighter, level: 5}",
                        "- {monster: ogre}",
                        "- {monster: mastiff, pc: false}",
                        "name: Mill Rat")
                .doesNotContain("orc");
    }

    @Test
    void aCreatureThatIsRemovedLeavesNoMentionBehind() throws Exception {
        String party = "party:\n  - {name: Ada, hp: 9}\n  - {name: Bo, hp: 9}\n";
        String fight = "party: {file: ../parties/us.yaml}\nenemies: [{name: Rat, hp: 1}]\nmax_rounds: 1\n";
        den.write("parties/us.yaml", party);
        den.write(Den.DUEL, fight + "surprised: [Bo, Rat]\npositions: {Ada: [0, 0], Bo: [0, 1]}\n");
        openDuel(DESKTOP);
        browser.click("[aria-label='Remove Bo']");
        saveAndSee("parties/us.yaml", party.replace("  - {name: Bo, hp: 9}\n", ""));
        browser.eventually(
                () -> assertThat(den.read(Den.DUEL)).isEqualTo(fight + "surprised: [Rat]\npositions: {Ada: [0, 0]}\n"));
    }

    @Test
    void impactSweepAndBalanceAreAClickAway() throws Exception {
        openDuel(DESKTOP);
        browser.click("#tab-impact");
        browser.see("#impact .report tbody", "keen");
        browser.see("#impact .report > .row", "The worst loss");

        browser.click("#tab-sweep");
        browser.choose("#sweep [name=field] [label=Enemies]", "Brute's hit points");
        browser.fill("#sweep [name=range]", "20..10", Keys.ENTER);
        browser.see("#sweep .wrong", "the range runs backwards");
        browser.fill("#sweep [name=range]", "7,14", Keys.ENTER);
        browser.see("#sweep .report tbody", winRate(Den.DUEL));

        browser.click("#tab-balance");
        browser.choose("#balance [name=field]", "Brute's hit points");
        browser.fill("#balance [name=range]", "1,60,99");
        browser.fill("#balance [name=goal]", "70%", Keys.ENTER);
        browser.see("#balance .verdict", "No value of Brute.hp was seen to hit the target of 70.0%");
        browser.pressButton("hit points to 1");
        saveAndSee(Den.DUEL, Den.DUEL_TEXT.replace("hp: 14", "hp: 1"));

        // Impact's runs were of the scenario as it was, and can't be played from the files any more.
        assertThat(browser.script("return getComputedStyle(document.querySelector('#impact .report > .row')).display"))
                .isEqualTo("none");
        browser.script("document.querySelector('#impact [data-key=worst_loss]').click()");
        browser.see("#toast", "before your last change");
        assertThat(browser.count("dialog")).isZero();
    }

    @Test
    void aFigureLeadsToAFightThatIsSteppedThroughByKeyboardOnATablet() throws Exception {
        openDuel(TABLET);
        assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        browser.script("document.querySelector('.tile[data-key=rounds]').focus()");
        browser.type(Keys.ENTER);
        browser.see(".roster [data-name=Ada]", "24/24");
        assertThat(browser.count(".token[data-name='Brute 2'][transform^='translate(7 2)']"))
                .isOne();

        for (int line = 0; line < 200 && !browser.text(".caption").contains("dented-badly"); line++) {
            browser.type(Keys.ARROW_RIGHT);
        }
        assertThat(browser.text(".caption .chip")).isEqualTo("keen");
        assertThat(browser.text(".roster .conditions")).contains("dented-badly", "keen");
        browser.script("document.activeElement.blur()");
        browser.type(Keys.END);
        assertThat(browser.count(".roster .foe.dead")).isEqualTo(2);
        browser.type(Keys.HOME, Keys.ARROW_DOWN);
        assertThat(browser.count(".roster .dead")).isZero();

        browser.click(".log .chip:not(.base)");
        browser.see(".ace_comment", "Keen edges");
    }

    @Test
    void thePlaybackDrawsTerrainAndThinWallsAndADoorUntilItOpens() throws Exception {
        den.write("scenarios/hall.dd2vtt", """
                {"resolution": {"map_size": {"x": 8, "y": 3}},
                 "line_of_sight": [[{"x": 4, "y": 1}, {"x": 4, "y": 3}]],
                 "portals": [{"bounds": [{"x": 4, "y": 0}, {"x": 4, "y": 1}], "closed": true}]}
                """);
        den.write(
                Den.DUEL,
                Den.DUEL_TEXT.replaceFirst(
                        "map: .*",
                        "map: hall.dd2vtt\nterrain: {L: {name: <b>lava, damage: 9 fire, squares: [1, 2, 2, 2]}}"));
        openDuel(DESKTOP);
        browser.click(".tile[data-key=rounds]");

        browser.see(".board .hazard title", "<b>lava: 9 fire");
        assertThat(browser.count(".board .hazard[d='M1 2h1v1h-1zM2 2h1v1h-1z']"))
                .isOne();
        assertThat(browser.count(".board .thin-wall[d='M4 1v1M4 2v1']")).isOne();
        assertThat(browser.count(".board .thin-door[d='M4 0v1']")).isOne();
        browser.type(Keys.END);
        browser.eventually(
                () -> assertThat(browser.count(".board .thin-door[d='M4 0v1']")).isZero());
    }

    @Test
    void namesStayTextAndTheThemeTurns() throws Exception {
        String name = "<img src=x onerror=alert(1)>";
        den.write(Den.DUEL, Den.DUEL_TEXT.replace("Ada", name).replace("The duel", name));
        openDuel(DESKTOP);
        browser.see("#where", name);
        browser.see(".party", name);
        browser.see("#sim tbody", name);
        browser.click(".party .name");
        browser.see(".stat-block h3", name);
        browser.click("#tab-map");
        browser.see(".easel title", name);

        String ground = "return getComputedStyle(document.body).backgroundColor";
        Object before = browser.script(ground);
        browser.click("#theme");
        assertThat(browser.script(ground)).isNotEqualTo(before);

        browser.pressButton("A typical run");
        browser.see(".log", name);
        browser.see(".roster", name);
        assertThat(browser.count("img[src=x]")).isZero();
    }
}
