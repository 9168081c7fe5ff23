package houserule.game.sheet;

import static houserule.input.NameKind.TEXT;

import houserule.input.Key;
import houserule.input.Names;
import houserule.input.Naming;
import houserule.input.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What play has done to a saved creature, as far as its other keys can't say it. */
public record SavedSheet(
        @Key(
                value = "Its level when it was saved. If its level is another now, its hit points follow.",
                otherwise = "1",
                min = 1,
                max = 30)
        int level,

        @Key("Its classes when it was saved.") @Nullable Node classes,

        @Key(value = "Its hit point maximum when it was saved. If its hp is another now, that stands.", min = 1)
        @Nullable
        Integer hp,

        @Key(
                value =
                        "The level that its written bonuses and DCs are right for. Its proficiency bonus rises from there.",
                min = 1,
                max = 30)
        @Nullable
        Integer bonusesForLevel,

        @Key("What play has added to its scores, or taken off.")
        Map<Ability, Integer> abilityChanges,

        @Key("What play has added to the most that its scores can be.")
        Map<Ability, Integer> abilityMaxChanges,

        @Key("Skills that it has learned in play.") List<Skill> skills,

        @Key("The monster that it started from.") @Nullable @Naming(TEXT)
        String kind,

        @Key("The name of the group that it was numbered in.") @Nullable @Naming(TEXT)
        String group,

        @Key("The conditions that it had. These go on as written, and no rule sees them begin again.")
        List<@Naming(TEXT) String> had,

        @Key("The house rules that saw it become bloodied, with commas between. A new one sees that happen again.")
        @Nullable
        @Naming(TEXT)
        String bloodiedUnder,

        @Key("The house rules that have set it up as it appeared, and don't do so again.")
        List<@Naming(TEXT) String> setUpBy,

        @Key(
                "Stands for its other keys and the rules, as they were saved. If it no longer fits, rules that follow changes look again.")
        @Nullable
        @Naming(TEXT)
        String checksum,

        @Key(value = "How much of each resource is out of its reach while that maximum is lowered.", min = 0)
        Map<@Naming(TEXT) String, Integer> heldBack,

        @Key("What it concentrates on.") @Nullable Concentration concentrating,

        @Key(value = "Death saves that it has made in this fall.", otherwise = "0", min = 0, max = 2)
        int deathSavesMade,

        @Key(value = "Death saves that it has failed in this fall.", otherwise = "0", min = 0, max = 2)
        int deathSavesFailed,

        @Key("The time until it wakes, if it is stable. Default: 1d4 hours.") @Nullable
        Time wakesIn,

        @Key("It is at 0 hit points, and a rule will decide whether it dies.")
        boolean lingering,

        @Key("It is at 0 hit points, and a rule keeps it on its feet.")
        boolean awake,

        @Key("The time since it died.") @Nullable Time deadFor,

        @Key("How much longer that time stands still.") @Nullable
        Time preservedFor,

        @Key("The time since its last long rest ended.") @Nullable
        Time sinceLongRest,

        @Key("The time until its next birthday. Default: a year.") @Nullable
        Time nextBirthday,

        @Key("It has used its reaction since its last turn.")
        boolean reactionSpent,

        @Key("A fight has only just ended.") boolean justFought,

        @Key(
                value = "All the time that has been played. Daily uses come back with each whole day of it.",
                otherwise = "0 seconds")
        Time clock,

        @Key(
                value = "The steps that have been played, so that the dice go on from there.",
                otherwise = "0",
                min = 0,
                max = MOST_STEPS)
        int steps,

        @Key("What the party has found out, by kind of creature.")
        Map<@Naming(TEXT) String, Lessons> learned,

        @Key("What its enemies have found out, by kind of creature.")
        Map<@Naming(TEXT) String, Lessons> knownToEnemies) {
    public static final int MOST_STEPS = 1_000_000_000;

    /** Whether it had a condition or a mark when it was saved. */
    public boolean had(String key) {
        for (int i = 0; i < had.size(); i++) {
            if (Names.key(had.get(i)).equals(key)) {
                return true;
            }
        }
        return false;
    }

    /** Whether each of some house rules has seen it become bloodied. */
    public boolean wasBloodiedUnder(List<String> rules) {
        return rules.isEmpty()
                || (bloodiedUnder != null
                        && Arrays.asList(bloodiedUnder.split(", ?", -1)).containsAll(rules));
    }

    public record Concentration(
            @Key(value = "The spell or action.", alone = true) @Naming(TEXT)
            String action,

            @Key(value = "The level that it was cast at.", min = 0, max = 9) @Nullable
            Integer level,

            @Key("The option that it was cast with.") @Nullable @Naming(TEXT)
            String option,

            @Key("The time that it has left.") @Nullable Time duration,

            @Key("It goes on even with no effect on the party, as a summoning does.")
            boolean lastsAlone,

            @Key("It still works on a living creature outside the party.")
            boolean onOthers) {}

    /** What one side knows of a kind of creature. */
    public record Lessons(
            @Key(value = "The damage types whose effect on it is known.", alone = true)
            List<Defense> damage,

            @Key("The spells that have come to nothing against it.")
            List<FutileSpell> futile) {}

    public record FutileSpell(
            @Key("The spell's name.") @Naming(TEXT) String action,

            @Key(value = "The level that it was cast at.", min = -1, max = 9)
            int level) {}
}
