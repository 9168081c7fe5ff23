package houserule.scenario;

import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.FormChoice;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The monsters that a scenario names as options of spells. Each becomes one more way to cast its spell. */
final class ChosenForms {
    private final Map<String, Map<String, Word>> bySpell = new LinkedHashMap<>();

    /** Notes each option that is written beside a spell's name. True if any is new. */
    boolean findIn(Node node) {
        boolean found = false;
        if (node instanceof Fields fields) {
            for (String key : List.of("cast", "spell", "action")) {
                if (fields.get("option") instanceof Word option && fields.get(key) instanceof Word spell) {
                    found |= bySpell.computeIfAbsent(Names.letters(spell.key()), same -> new LinkedHashMap<>())
                                    .putIfAbsent(option.key(), option)
                            == null;
                }
            }
            for (Node.Entry entry : fields.entries()) {
                found |= findIn(entry.value());
            }
        } else if (node instanceof Node.Items items) {
            for (Node item : items.items()) {
                found |= findIn(item);
            }
        }
        return found;
    }

    List<Word> of(ActionSheet spell) {
        return List.copyOf(bySpell.getOrDefault(Names.letters(Names.key(String.valueOf(spell.name()))), Map.of())
                .values());
    }

    /** A spell's entry, with an option under each of its ways for each monster that was named. */
    Fields addTo(Fields entry, ActionSheet spell, Function<Word, CreatureSheet> monsters) {
        FormChoice choice = Objects.requireNonNull(spell.chooses());
        Map<Word, Integer> counts = new LinkedHashMap<>();
        for (Word name : of(spell)) {
            if (spell.or().stream()
                    .anyMatch(way ->
                            way.option() != null && Names.key(way.option()).equals(name.key()))) {
                continue;
            }
            CreatureSheet monster = monsters.apply(name);
            int count = choice.countAt(Objects.requireNonNullElse(monster.cr(), 0.0));
            if (monster.type() != choice.type() || count == 0) {
                throw new BadInput(
                        name.place(),
                        name.describe() + " is beyond " + spell.name() + ". Choose a monster of the type "
                                + Names.key(choice.type())
                                + (choice.totalCr() == null
                                        ? "."
                                        : ", with a challenge rating of at most " + choice.totalCr() + "."));
            }
            counts.put(name, count);
        }
        return withOptions(entry, counts);
    }

    private static Fields withOptions(Fields way, Map<Word, Integer> counts) {
        List<Node> ways = new ArrayList<>();
        Stream.ofNullable(way.get("or"))
                .flatMap(others -> others.asList().stream())
                .forEach(other -> ways.add(withOptions(other.asFields(), counts)));
        counts.forEach((name, count) -> ways.add(option(way.without("or").with("option", name), name, count)));
        return way.with("or", new Node.Items(ways, way.place()));
    }

    /** A higher slot multiplies those who come. */
    private static Fields option(Fields way, Word monster, int count) {
        if (!(way.get("summons") instanceof Fields summons)) {
            return way.with(way.get("becomes") == null ? "summons" : "becomes", monster);
        }
        Fields chosen = way.with("summons", summons.with("monster", monster).with("count", String.valueOf(count)));
        return way.get("higher") instanceof Fields higher
                ? chosen.with("higher", higher.with("summons", String.valueOf(count)))
                : chosen;
    }
}
