package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.lab.finding.FightOdds;
import houserule.report.Formatting;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** An evening is prepared with controls alone, and each changes only what it must. */
class EveningPageTest extends PageFixture {
    @Test
    void aHeroIsMadeOnAPhoneAndThePartyIsKeptForOtherScenarios() throws Exception {
        String rest = "enemies: [{name: Rat, hp: 1}]\n";
        den.write(Den.DUEL, "party:\n  - name: Ada   # Sam plays her\n    class: fighter\n" + rest);
        openDuel(PHONE);
        browser.click(the("Open Ada"));
        browser.choose(the("Species"), "Dwarf");
        browser.fill(the("Level"), "4", Keys.ENTER);
        browser.choose(the("Subclass"), "Champion");
        browser.choose(the("Add a class"), "Wizard");
        browser.choose(the("Add: Feat"), "Grappler");
        browser.fill(the("STR"), "18", Keys.ENTER);
        browser.choose(the("Add: Weapon"), "Maul");
        browser.choose(the("Add: Item"), "Cloak of Protection");
        browser.choose(the("Add: Any spell"), "Bless");
        browser.click(the("Remove magic missile"));
        browser.choose(the("How well"), "Novice");
        browser.see(".stat-block", "Maul: +7 to hit, 2d6+4 bludgeoning");
        browser.see(".stat-block .kind", "dwarf, Fighter 4 / Wizard 1");
        assertFitsTheScreen();

        browser.click(the("Back"));
        browser.dropFile(".party", "bo.yaml", "{name: Bo, class: rogue}");
        browser.see(".party", "Bo");
        browser.click(the("Keep for other scenarios"));
        browser.fill("dialog input", "Us", Keys.ENTER);
        seeText("party: {file: parties/us.yaml}\n" + rest);
        assertThat(den.read("scenarios/parties/us.yaml")).isEqualTo("""
        party:
          - name: Ada   # Sam plays her
            species: dwarf
            classes:
              - {class: fighter, level: 4, subclass: champion}
              - {class: wizard, level: 1}
            feats: [grappler]
            abilities: {str: 18}
            weapons: [maul, longsword, javelin]
            gear: [cloak of protection]
            add: {spells: [bless]}
            without: [magic missile]
            tactics: {play: novice}
          - {name: Bo, class: rogue}
        """);
        browser.click(".brand");
        browser.click("#build");
        browser.fill("dialog input", "Friday", Keys.ENTER);
        browser.see(".party", "fighter / wizard");
        assertThat(den.read("scenarios/friday.yaml")).contains("party: {file: parties/us.yaml}");
    }

    @Test
    void aFightGetsAPlotAndBecomesASessionAndAllOfItIsUndoneAndRedone() throws Exception {
        den.write(Den.KEEN, Den.KEEN_TEXT + "declare Toast extends Step\n    cups : int\nend\n");
        openDuel(DESKTOP);
        browser.click(the("Add a way to lose"));
        browser.click(the("Add reinforcements"));
        recruit("Enemies, wave 1: monster", "rat");
        browser.click(the("Add a trigger"));
        browser.choose(the("triggers.0.steps: add a step"), "Heal");
        browser.choose(the("Add a phase"), "for Brute");
        browser.fill("dialog input", "frog", Keys.ENTER);
        browser.click(the("Open Frog"));
        browser.see(".stat-block", "Tiny beast, challenge 0");

        browser.click(the("Back"));
        browser.fill(the("Enemies: Brute, Count"), "1", Keys.ENTER);
        browser.click("#tab-session");
        browser.click(the("Add a short rest"));
        browser.click("#tab-encounter");
        browser.fill(the("Enemies, step 1: Brute, Count"), "2", Keys.ENTER);
        browser.click("#tab-session");
        browser.choose(the("steps: add a step"), "Toast (Keen)");
        browser.click(the("Add a fight"));
        recruit("Enemies, step 4: monster", "wolf");
        browser.click("#tab-session");
        browser.fill(the("Name of fight 2"), "<b>Dawn", Keys.ENTER);
        browser.click(the("Move step 3 down"));
        browser.see(".step-card .head", "3. Fight");
        browser.click(the("Remove step 2"));
        String session = Den.DUEL_TEXT.substring(0, Den.DUEL_TEXT.indexOf("enemies:")) + """
        steps:
          - fight:
              enemies:
                # They come from the east.
                - {name: Brute, count: 2, ac: 12, hp: 14, attacks: [{name: Club, to_hit: 4, damage: 1d8+2 bludgeoning}],
                   next_phase: {monster: frog}}
              map: ["........", "..#.....", "....~~.."]
              positions: {Ada: [0, 0], Brute 1: [7, 0], Brute 2: [7, 2]}
              lose_when: {round: 5}
              reinforcements:
                - {round: 3, enemies: [{monster: rat}]}
              triggers:
                - {when: {who: Brute, has: bloodied}, steps: [{heal: {who: party, amount: 2d4+2}}]}
          - fight:
              name: <b>Dawn
              enemies:
                - {monster: wolf}
          - toast: {who: party, cups: 1}
        """;
        seeText(session);
        saveAndSee(Den.DUEL, session);
        FightOdds dawn = den.odds(Den.DUEL, RUNS).fights().get(1);
        browser.see("[data-state=done] [data-key='fight 2']", "<b>Dawn");
        browser.eventually(() -> assertThat(
                        browser.text("[data-key='fight 2'] b").lines())
                .containsExactlyElementsOf(Stream.of(dawn.winRate(), dawn.deathRate(), dawn.knockoutRate())
                        .map(rate -> Formatting.percent(rate.mean()))
                        .toList()));
        browser.resize(PHONE, 720);
        assertFitsTheScreen();

        browser.click("#tab-rules");
        browser.click("[role=switch][data-key=keen]");
        browser.see("#unsaved", "duel.yaml");
        browser.click("#tab-files");
        browser.script("ace.edit('editor').focus(); ace.edit('editor').navigateFileEnd()");
        browser.type("#");
        browser.control("z");
        browser.control("z");
        seeText(session);
        // It took fifteen acts to get there.
        browser.script("for (let i = 0; i < 14; i++) document.getElementById('undo').click()");
        seeText(Den.DUEL_TEXT + "lose_when: {round: 5}\n");
        browser.click("#undo");
        seeText(Den.DUEL_TEXT);
        browser.script("for (let i = 0; i < 14; i++) document.getElementById('redo').click()");
        browser.control("y");
        seeText(session);
    }

    private void recruit(String button, String monster) throws Exception {
        browser.click(the(button));
        browser.fill("dialog input", monster, Keys.ENTER);
    }

    @Test
    void terrainAndLightArePaintedAndACreatureIsDraggedOnAPhone() throws Exception {
        openDuel(PHONE);
        browser.click("#tab-map");
        browser.click("[data-key='Paint wall']");
        browser.drag(0, 1, 1, 1);
        browser.click("[data-key='Paint lava']");
        browser.drag(3, 0, 3, 2);
        browser.fill(the("Damage"), "1d4 fire", Keys.ENTER);
        browser.click("[data-key='Paint dim light']");
        browser.drag(5, 2, 6, 2);
        browser.drag(7, 0, 5, 1);
        String painted = Den.DUEL_TEXT
                        .replace(
                                "[\"........\", \"..#.....\", \"....~~..\"]",
                                "[\"...L....\", \"###L....\", \"...L~DI.\"]")
                        .replace("[7, 0]", "[5, 1]")
                + """
        terrain:
          L: {name: lava, damage: 1d4 fire}
          D: {name: difficult terrain, difficult: true, light: dim}
          I: {name: dim light, light: dim}
        """;
        seeText(painted);
        browser.drag(7, 2, 2, 1);
        browser.see("#toast", "Brute 2 has no room there.");
        assertFitsTheScreen();
        browser.click("#undo");
        seeText(painted.replace("[5, 1]", "[7, 0]"));
        assertThat(browser.errors()).allMatch(error -> error.contains("has no room there"));
    }

    @Test
    void adviceIsAppliedWithOneClickAndTheTableHasEveryScenario() throws Exception {
        den.write("scenarios/faulty.yaml", "party: [{name: Ada, hp: 5}]\nenemies: [{monster: nobody}]");
        openDuel(DESKTOP);
        browser.click("#tab-advice");
        browser.choose(the("Make it"), "Deadly");
        browser.see("#advice .headline", "it deadly:");
        browser.see("#advice .changes", "1 x Brute in place of 2");
        browser.click("#advice .changes button");
        saveAndSee(Den.DUEL, Den.DUEL_TEXT.replace("count: 2", "count: 1").replace(", Brute 2: [7, 2]", ""));
        browser.see("#advice .headline", "from before your last change");
        assertThat(browser.count("#advice .changes button")).isZero();

        browser.click(".brand");
        browser.click("#tab-overview");
        browser.see(".overview[data-state=done] tr:first-child td", winRate(Den.DUEL));
        browser.see(".overview tr:last-child", "It has a mistake");
    }

    @Test
    void filesAreDuplicatedRenamedAndDeletedWithAWayBack() throws Exception {
        String duel = Den.DUEL_TEXT + "rules: [keen]   # ours\nsettings: {keen: {extra: 3}}\n";
        den.write(Den.DUEL, duel);
        browser.visit(den.address().toString(), PHONE);
        browser.click(the("Duplicate The duel"));
        browser.fill("dialog input", "Rematch", Keys.ENTER);
        browser.click(the("Rename Rematch"));
        browser.fill("dialog input", "Revenge", Keys.ENTER);
        browser.eventually(() ->
                assertThat(den.root.resolve("scenarios").toFile().list()).containsOnly("duel.yaml", "revenge.yaml"));
        assertThat(den.read("scenarios/revenge.yaml")).isEqualTo(duel.replace("The duel", "Revenge"));

        browser.click("#tab-house");
        browser.click(the("Rename Keen"));
        browser.fill("dialog input", "Sharp", Keys.ENTER);
        browser.eventually(() -> assertThat(browser.count("dialog")).isZero());
        assertThat(den.read(Den.DUEL)).isEqualTo(duel.replace("keen", "sharp"));
        browser.click(the("Delete Sharp"));
        browser.see("#toast", "took it out of The duel; Revenge");
        assertThat(den.read(Den.DUEL)).isEqualTo(Den.DUEL_TEXT + "rules: []   # ours\n");
        assertFitsTheScreen();
        browser.control("z");
        browser.control("z");
        browser.eventually(() ->
                assertThat(den.root.resolve("rules/house").toFile().list()).containsOnly("keen.drl"));
        assertThat(den.read(Den.DUEL)).isEqualTo(duel);

        browser.click("#tab-scenarios");
        browser.click(the("Delete The duel"));
        browser.see("#toast", "Deleted The duel");
        browser.script("location.reload()");
        browser.eventually(() -> assertThat(browser.text("#toast")).isEmpty());
        browser.click("#tab-deleted");
        browser.click(the("Bring back " + Den.DUEL));
        browser.eventually(() -> assertThat(den.root.resolve(Den.DUEL)).hasContent(duel));
    }
}
