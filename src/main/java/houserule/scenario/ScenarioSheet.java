package houserule.scenario;

import static houserule.input.NameKind.LOOKED_UP;
import static houserule.input.NameKind.TEXT;

import houserule.dice.ForcedRolls;
import houserule.input.Key;
import houserule.input.Naming;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The top level of a scenario. One that is a single fight has the keys of a {@link FightSheet} here too. */
public record ScenarioSheet(
        @Key("Its title. Default: the file's name.") @Nullable @Naming(TEXT)
        String name,

        @Key("What it is about, for whoever reads the file.") @Nullable @Naming(TEXT)
        String description,

        @Key("The edition that it is played by. Default: the campaign's, or else the first.")
        @Nullable
        @Naming(LOOKED_UP)
        Word edition,

        @Key("The house rules in play. Left out: all of them; []: the base game.") @Nullable
        List<@Naming(LOOKED_UP) Word> rules,

        @Key("Settings by rule: {my-rule: {dc: 13}}.") Map<@Naming(LOOKED_UP) Word, Fields> settings,

        @Key("The party: a list of creatures, or {file: party.yaml}.") @Nullable
        Node party,

        @Key("Creatures that take part in steps, but not in fights.")
        List<Node> npcs,

        @Key("Tactics for a whole side. A creature's own keys win.") @Nullable
        SideTactics tactics,

        @Key("What happens, in order.") @Nullable List<Node> steps,

        @Key("Rolls that are forced before the first step, or in the only fight.") @Nullable
        ForcedRolls rolls,

        Fields fight) {

    /** Each is a map of the keys of a creature's tactics. */
    public record SideTactics(
            @Key("Tactics keys for the party and its allies.") @Nullable
            Fields party,

            @Key("Tactics keys for the enemies.") @Nullable Fields enemies) {}
}
