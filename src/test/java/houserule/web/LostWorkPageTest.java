package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import houserule.campaign.ScenarioFiles;
import houserule.input.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Ordinary acts that must lose nothing. */
class LostWorkPageTest extends PageFixture {
    private static final String COUNT = "[aria-label='Enemies: Brute, Count']";
    private static final String HP = "[aria-label='Enemies: Brute, HP']";

    @Test
    void changesOnDiskAreTakenUpOrMergedOrAskedAbout() throws Exception {
        openDuel(DESKTOP);
        String start = Den.DUEL_TEXT.replace("Ada", "Ida");
        den.write(Den.DUEL, start);
        browser.see(".party", "Ida");

        browser.fill(HP, "20", Keys.ENTER);
        browser.see("#unsaved", "duel.yaml");
        den.write(Den.DUEL, start.replace("ac: 12", "ac: 13"));
        String merged = start.replace("ac: 12, hp: 14", "ac: 13, hp: 20");
        saveAndSee(Den.DUEL, merged);
        browser.see("#toast", "with the other program's changes");

        browser.fill(HP, "21", Keys.ENTER);
        browser.see("#unsaved", "duel.yaml");
        String theirs = merged.replace("hp: 20", "hp: 22") + "# A later thought.\n";
        den.write(Den.DUEL, theirs);
        browser.click("#save");
        browser.see("dialog mark", "21\n22");
        browser.pressButton("Not now");
        assertThat(den.read(Den.DUEL)).isEqualTo(theirs);
        browser.click("#save");
        browser.click("dialog [value=Mine]");
        browser.pressButton("Save these");
        browser.eventually(() -> assertThat(den.read(Den.DUEL)).isEqualTo(theirs.replace("hp: 22", "hp: 21")));
        assertThat(ScenarioFiles.under(den.root.resolve(".houserule/replaced"), "yaml"))
                .map(TextFile::read)
                .contains(theirs, merged.replace("hp: 20", "hp: 21"));
    }

    @Test
    void editsPlacesAndAHalfTypedNumberOutliveThePageAndTheServer() throws Exception {
        openDuel(DESKTOP);
        browser.fill("#seed", "7", Keys.ENTER);
        browser.script("location.reload()");
        browser.see("[data-state=done] #sim", RUNS + " runs, seed 7");

        browser.fill(COUNT, "1", Keys.ENTER);
        browser.see("[data-state=done] #sim .charts", "Brute");
        browser.see("#unsaved", "duel.yaml");
        browser.fill(HP, "17");
        browser.eventually(
                () -> assertThat(den.call("drafts", Map.of()).toString()).contains("count: 1", "\\\"17"));
        browser.visit("about:blank", DESKTOP);
        den.close();

        den = new Den(den.root);
        assertThat(den.read(Den.DUEL)).isEqualTo(Den.DUEL_TEXT);
        openDuel(DESKTOP);
        browser.see(".ace_content, #unsaved", "duel.yaml");
        browser.eventually(() -> assertThat(
                        browser.script("return ace.edit('editor').getValue()").toString())
                .contains("count: 1, ac: 12, hp: 17")
                .doesNotContain("Brute 2"));
        browser.fill(COUNT, "2", Keys.ENTER);
        saveAndSee(Den.DUEL, Den.DUEL_TEXT.replace("hp: 14", "hp: 17"));
        browser.eventually(() -> assertThat(den.call("drafts", Map.of())).isEmpty());
    }

    @Test
    void aSaveThatFailsKeepsTheEdits() throws Exception {
        openDuel(DESKTOP);
        browser.fill(HP, "20", Keys.ENTER);
        browser.see("#unsaved", "duel.yaml");
        // Permissions don't stop an administrator, but a folder in the file's place stops anyone.
        Path file = den.root.resolve(Den.DUEL);
        Files.move(file, home.resolve("aside.yaml"));
        Files.createDirectory(file);
        browser.click("#save");
        browser.see("#toast", "Not saved, and still here");
        assertThat(den.call("drafts", Map.of()).toString()).contains("hp: 20");

        Files.delete(file);
        Files.move(home.resolve("aside.yaml"), file);
        saveAndSee(Den.DUEL, Den.DUEL_TEXT.replace("hp: 14", "hp: 20"));
        assertThat(browser.errors()).allMatch(error -> error.contains("422"));
    }

    @Test
    void whatNamesAHeroFollowsARenamingAndIsAskedAboutBeforeARemoval() throws Exception {
        String other = "party: {file: ../parties/us.yaml}\nsteps: [{heal: {who: Bo, amount: 1}}]\n";
        den.write("parties/us.yaml", "party:\n  - {name: Ada, hp: 9}\n  - {name: Bo, hp: 9}\n");
        den.write("scenarios/other.yaml", other);
        den.write(Den.DUEL, "party: {file: ../parties/us.yaml}\nenemies: [{name: Rat, hp: 1}]\nmax_rounds: 1\n");
        openDuel(DESKTOP);
        browser.click("[aria-label='Remove Bo']");
        browser.see("dialog", "scenarios/other.yaml, line 2");
        browser.pressButton("Keep Bo");

        browser.click(the("Open Bo"));
        browser.fill(the("Name"), "Bodo", Keys.ENTER);
        browser.click(the("Back"));
        browser.see("#unsaved", "other.yaml");
        saveAndSee("scenarios/other.yaml", other.replace("Bo", "Bodo"));
        assertThat(den.read("parties/us.yaml")).contains("name: Bodo");

        browser.click("[aria-label='Remove Rat']");
        browser.see("#mistakes", "Add an enemy under “Enemies”");
        assertThat(browser.count("#mistakes li")).isZero();
    }
}
