package houserule.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Making a rule in the page: by picks, by typing, and from an example. */
class RuleToolsPageTest extends PageFixture {
    private static final String ONLY_IF = "[aria-label='+ Only if…']";
    private static final String THEN = ".part > .picks > li > [aria-label='+ Then…']";

    @Test
    void aRuleIsBuiltOnAPhoneWithNoCodeAndNothingIsLostOnTheWay() throws Exception {
        String words = "<img src=x> \"roars\"";
        openDuel(PHONE);
        String before = winRate(Den.DUEL);
        browser.click("#tab-rules");
        browser.pressButton("Build a rule");
        browser.fill(".builder [name=name]", "Keen");
        browser.choose(ONLY_IF, "someone is a PC");
        browser.choose(THEN, "it deals … more damage");
        browser.see(".clash", "You have a rule called Keen already");
        browser.fill(".builder [name=name]", "Heavy hands");
        browser.fill(".builder [name=extra]", "9");
        browser.choose(THEN, "the story says that someone is shaken.");
        browser.fill(".builder [name=words]", words);

        browser.choose(".when", "a creature's turn starts");
        browser.see(".refusal", "can't be done when a creature's turn starts");
        assertThat(browser.count(".misfit")).isOne();
        browser.pressButton("Undo");
        browser.pressButton("Redo");
        browser.see(".refusal", "can't be done when a creature's turn starts");
        browser.control("z");
        browser.type(Keys.ESCAPE);
        browser.pressButton("Build a rule");

        browser.see("[data-trial=done] .with", "Ada " + words);
        browser.see(".drl", "extra : int = 9");
        String promised = browser.text("[data-figure=win_rate] td");
        assertThat(browser.count("img[src=x]")).isZero();
        assertThat(browser.script(
                        "const all = document.querySelector('.builder'); return all.scrollWidth <= all.clientWidth"))
                .isEqualTo(true);
        browser.resize(DESKTOP, 900);
        browser.pressButton("Watch it");
        browser.see(".log [aria-current]", "Heavy hands: +9 damage");
        browser.type(Keys.ESCAPE);

        browser.pressButton("Add to my rules");
        browser.see("#toast", "Heavy hands is on here");
        assertThat(promised).startsWith(before + "\n" + winRate(Den.DUEL) + "\n+");
        browser.click("[data-key='heavy-hands: summary']");
        browser.pressButton("Change it in the builder");
        browser.fill(".builder [name=extra]", "3");
        browser.see(".drl", "extra : int = 3");
        browser.pressButton("Change the rule");
        String file = "rules/house/heavy-hands.drl";
        saveAndSee(file, den.read(file).replace("= 9", "= 3"));
    }

    @Test
    void theEditorCompletesWordsAndLooksThemUp() throws Exception {
        openDuel(DESKTOP);
        browser.click("#tab-files");
        browser.choose("#file", Den.KEEN);
        browser.see(".ace_keyword", "when");
        browser.script("const editor = ace.edit('editor'); editor.find('$hit.add(settings.extra)'); editor.focus()");
        browser.type("$hit.rollTw");
        browser.see(".ace_autocomplete .ace_tooltip", "the higher total is kept");
        browser.type(Keys.ENTER);

        browser.script("ace.edit('editor').find('then', {wholeWord: true})");
        browser.type("the");
        browser.see(".ace_autocomplete .ace_tooltip", "What happens comes next");
        browser.type("n");
        browser.see(".ace_completion-highlight", "then");
        browser.type(Keys.ENTER);
        saveAndSee(
                Den.KEEN,
                Den.KEEN_TEXT.replace("add(settings.extra)", "rollTwice()").replace("then\n", "then\n\n"));

        browser.script("ace.edit('editor').find('Hit', {caseSensitive: true})");
        browser.type(Keys.F1);
        browser.fill("#manual [type=search]", "DamageTaken");
        browser.click("#manual .results button");
        browser.see("#manual [data-anchor=damagetaken] + p", "A creature has taken damage");
        browser.click("#manual a[data-page=rule-files]");
        browser.see("#manual h1", "Rule files");
    }

    @Test
    void aCopiedExampleIsOnHereAndADeletedRuleCanBeTakenOut() throws Exception {
        den.write("scenarios/other.yaml", Den.DUEL_TEXT.replace("The duel", "The rematch"));
        den.write(Den.DUEL, Den.DUEL_TEXT + "rules: [keen]\nsettings: {keen: {extra: 3}}\n");
        openDuel(DESKTOP);
        browser.click("#tab-rules");
        browser.pressButton("Write one");
        browser.fill("dialog input", "Flanking", Keys.ENTER);
        browser.see("dialog", "There is an example called Flanking");
        browser.pressButton("Choose another");
        browser.click("dialog [aria-label=Close]");

        browser.click("[data-key='flanking: summary']");
        browser.click("[data-key='flanking: file']");
        browser.click("#copy-rule");
        browser.see("#toast", "Flanking is on here. It is also on in The rematch");

        Files.delete(den.root.resolve(Den.KEEN));
        browser.click("#tab-rules");
        browser.pressButton("Take it out");
        browser.see("[data-state=done] #sim", "House rules: flanking");
        saveAndSee(Den.DUEL, Den.DUEL_TEXT + "rules: [flanking]\n");
    }
}
