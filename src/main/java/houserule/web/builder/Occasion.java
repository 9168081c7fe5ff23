package houserule.web.builder;

import houserule.game.api.Creature;
import houserule.input.Node;
import houserule.rules.vocabulary.Moment;
import houserule.rules.vocabulary.Thing;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What can follow "when".
 *
 * @param as what the DRL calls the event
 * @param each a list of creatures that the rule is tried for, or nothing
 * @param people what a DM calls each creature, by its path from the event
 */
record Occasion(
        String id, String group, String say, Moment moment, String as, String each, Map<String, String> people) {
    static Occasion read(String id, String group, Node.Fields written) {
        return new Occasion(
                id,
                group,
                Phrasebook.text(written, "say", ""),
                Moment.named(Phrasebook.text(written, "event", "")).orElseThrow(),
                Phrasebook.text(written, "as", "event"),
                Phrasebook.text(written, "each", ""),
                Phrasebook.texts(written, "people"));
    }

    List<Thing> creatures() {
        return people.keySet().stream()
                .map(path -> each.isEmpty()
                        ? moment.at(path).orElseThrow()
                        : new Thing(moment, path, Creature.class, "", null, false))
                .toList();
    }

    /** Its people, and whatever else the vocabulary has here. */
    List<Thing> things() {
        Stream<Thing> others = each.isEmpty()
                ? moment.things().stream().filter(thing -> thing.type() != Creature.class)
                : Stream.of(moment.game());
        return Stream.concat(creatures().stream(), others).toList();
    }

    /** Of those things, the ones that a phrase can be about. Only among creatures is there a choice. */
    List<Thing> subjects(Phrase phrase, List<Thing> things, boolean test) {
        if (phrase.gaps().contains("other") && people.size() < 2) {
            return List.of();
        }
        return things.stream()
                .filter(thing -> phrase.fits(thing, test))
                .limit(phrase.on().contains(Creature.class) ? people.size() : 1)
                .toList();
    }
}
