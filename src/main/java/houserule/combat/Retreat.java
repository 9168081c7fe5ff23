package houserule.combat;

import houserule.game.block.Role;
import houserule.game.state.Combatant;
import houserule.input.Key;
import houserule.input.Names;
import houserule.input.Numbers;
import houserule.input.Unreadable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When a side gives up the fight. Any one of these is enough, and they are looked at when a round ends. */
public record Retreat(
        @Key(value = "So many of them are unconscious or dead.", min = 1) @Nullable
        Integer down,

        @Key(value = "So many of them are dead.", min = 1) @Nullable
        Integer dead,

        @Key("Their hit points together are below this share of the maximum, such as 25%.") @Nullable
        Percent hpBelow,

        @Key(value = "This round is over.", min = 1) @Nullable
        Integer round,

        @Key("The same keys for the enemies, whose retreat is a win.") @Nullable
        Retreat enemies) {

    public record Percent(double value) {
        public static Percent parse(String written) {
            double number = Numbers.decimal(written.replace("%", ""));
            double percent = written.contains("%") || number >= 1 ? number : 100 * number;
            if (percent <= 0 || percent > 100) {
                throw new Unreadable(Names.quote(written) + " is not a share. Write one such as 25%.");
            }
            return new Percent(percent);
        }
    }

    boolean concernsTheParty() {
        return down != null || dead != null || hpBelow != null || round != null;
    }

    boolean isDue(List<Combatant> combatants, Role side, int finishedRound) {
        List<Combatant> theirs = combatants.stream()
                .filter(creature -> creature.role() == side
                        && !creature.block().isObject()
                        && creature.identity().slot() >= 0)
                .toList();
        return (round != null && finishedRound >= round)
                || (down != null
                        && theirs.stream()
                                        .filter(creature -> !creature.isConscious())
                                        .count()
                                >= down)
                || (dead != null && theirs.stream().filter(Combatant::isDead).count() >= dead)
                || (hpBelow != null
                        && 100.0 * theirs.stream().mapToLong(Combatant::hp).sum()
                                < hpBelow.value
                                        * theirs.stream()
                                                .mapToLong(Combatant::maxHp)
                                                .sum());
    }
}
