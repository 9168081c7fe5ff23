package houserule.scenario;

import houserule.compendium.Compendium;
import houserule.input.BadInput;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The editions that a scenario's creatures come from, and which monster stands for which between them. */
final class Editions {
    private final Compendium played;
    private final Edition written;
    private final Set<Edition> used = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** A monster's entry, and what a scenario calls it if that is another edition's name for it. */
    record Monster(Fields entry, @Nullable String called) {}

    /** @param written the edition that the scenario names its monsters in, which a command may have changed to the one that is played */
    Editions(Compendium played, Edition written) {
        this.played = played;
        this.written = written;
        used.add(played.edition());
    }

    Compendium played() {
        return played;
    }

    /** The compendium that a creature draws on. */
    Compendium of(Fields creature) {
        Compendium own = played.of(creature);
        used.add(own.edition());
        return own;
    }

    Set<Edition> used() {
        return used;
    }

    /** One that knows the names of all the editions in use. */
    Compendium widest() {
        return played.in(
                used.stream().filter(edition -> !edition.isUsual()).findFirst().orElse(played.edition()));
    }

    List<String> notSimulated() {
        return used.stream().flatMap(edition -> edition.notSimulated().stream()).toList();
    }

    /** Which monsters aren't played as they are named. */
    Set<String> notes() {
        return notes;
    }

    /** A monster in the edition of a compendium, by its name there or by that of its counterpart. One with none stays in its own edition. */
    Monster monster(Word name, Compendium wanted) {
        Compendium other = played.in(wanted.edition().isUsual() ? written : Edition.usual());
        Fields found = wanted.findMonster(name.text())
                .filter(entry -> !wanted.isLeftOver(entry))
                .orElse(null);
        if (found != null
                && (wanted.edition().isUsual()
                        || wanted.olderMonster(nameOf(found)).isEmpty()
                        || Names.key(nameOf(found)).equals(name.key()))) {
            return new Monster(found, null);
        }
        Fields foreign = other.findMonster(name.text()).orElse(null);
        if (foreign == null) {
            return new Monster(found != null ? found : unknown(name, wanted), null);
        }
        Fields counterpart = found != null
                ? found
                : other.olderMonster(nameOf(foreign))
                        .flatMap(wanted::findMonster)
                        .orElse(null);
        if (counterpart == null) {
            notes.add(nameOf(foreign) + " has no counterpart in the " + wanted.edition()
                    + " rules, so it stays as it is in " + other.edition() + ".");
            return new Monster(foreign.with(Edition.KEY, other.edition().name()), null);
        }
        notes.add(nameOf(foreign) + " is played as " + nameOf(counterpart) + ", its counterpart in the "
                + wanted.edition() + " rules.");
        return new Monster(counterpart, nameOf(foreign));
    }

    private Fields unknown(Word name, Compendium wanted) {
        for (Edition edition : Edition.all()) {
            if (played.in(edition).findMonster(name.text()).isPresent()) {
                throw new BadInput(
                        name.place(),
                        name.describe() + " is a monster of the " + edition + " rules. Write \"edition: " + edition
                                + "\" beside it, or at the top of the scenario.");
            }
        }
        return wanted.monster(name);
    }

    private static String nameOf(Fields monster) {
        return String.valueOf(CreatureLoader.nameOf(monster));
    }
}
