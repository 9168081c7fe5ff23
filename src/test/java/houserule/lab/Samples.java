package houserule.lab;

import houserule.scenario.ScenarioRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small scenarios whose odds are known. */
public final class Samples {
    /** Four against four, which the party wins 42.5% of the time. */
    public static final String BRAWL = """
            name: Brawl
            rules: []
            map: none
            party:
              - {name: Guard, count: 4, pc: false, ac: 16, hp: 28, abilities: {dex: 12}, tactics: {target: random},
                 attacks: [{name: Longsword, to_hit: 5, damage: 1d8+3 slashing}]}
            enemies:
              - {name: Orc, count: 4, ac: 13, hp: 30, abilities: {dex: 12}, tactics: {target: random},
                 attacks: [{name: Greataxe, to_hit: 5, damage: 1d12+3 slashing}]}
            """;

    /** One swing, which wins with a chance of (21 - Post.ac) / 20 and else leaves a draw. */
    public static final String SWING = """
            name: Swing
            rules: []
            map: none
            max_rounds: 1
            party: [{name: Ada, hp: 10, attacks: [{name: Club, to_hit: 0, damage: 1 bludgeoning}]}]
            enemies: [{name: Post, hp: 1, ac: 11}]
            """;

    private Samples() {}

    public static ScenarioRequest request(String yaml) {
        return ScenarioRequest.of(Path.of("sample.yaml")).withText(yaml);
    }

    /** Writes house rules, given as name and text by turns, and gives the rules folder. */
    public static Path rules(Path campaign, String... namesAndTexts) throws IOException {
        Path house = Files.createDirectories(campaign.resolve("rules/house"));
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Files.writeString(house.resolve(namesAndTexts[i] + ".drl"), namesAndTexts[i + 1]);
        }
        return house.getParent();
    }

    /** It does nothing but fire. */
    public static final String IDLE_RULE = """
            // Says hello.
            rule "Hello" when RunStarted() then game.note("Hello."); end
            """;

    /** One time in four, the party starts with a curse and next to no hit points. */
    public static final String CURSE_RULE = """
            // A curse may strike at the start.
            declare Settings
                // The d4 roll at or under which it strikes.
                odds : int = 1
            end
            rule "The curse strikes" when CreatureAppeared( $c : creature, creature.inParty ) then
                if ($c.roll("1d4", "curse") <= settings.getOdds()) {
                    $c.gain(condition("cursed"));
                    $c.changeExhaustion(6);
                }
            end
            """;

    /** It fails in one run of twenty. */
    public static final String FRAIL_RULE = """
            rule "Divide" when CreatureAppeared( $c : creature, creature.inParty ) then
                game.note("" + Math.floorDiv(1, $c.roll("1d20", "frail") - 1));
            end
            """;
}
