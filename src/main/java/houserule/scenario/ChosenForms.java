package houserule.scenario;

import houserule.game.sheet.ActionSheet;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.CreatureType;
import houserule.game.sheet.FormChoice;
import houserule.input.BadInput;
import houserule.input.Form;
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
import java.util.stream.Collectors;

/** The monsters that a scenario names as options of spells. Each becomes one more way to cast its spell. */
final class ChosenForms {
    private final Map<String, Map<String, Word>> bySpell = new LinkedHashMap<>();

    /** Notes each option that is written beside a spell's name. True if any is new. */
    boolean findIn(Node node) {
        boolean found = false;
        if (node instanceof Fields fields) {
            for (String key : List.of("cast", "spell", "action", "use")) {
                if (fields.get("option") instanceof Word option && fields.get(key) instanceof Word spell) {
                    found |= note(spell.key(), option);
                }
            }
            if (fields.get("options") instanceof Fields settled) {
                for (Node.Entry entry : settled.entries()) {
                    found |= entry.value() instanceof Word option
                            && note(entry.name().key(), option);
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

    private boolean note(String spell, Word option) {
        return bySpell.computeIfAbsent(Names.letters(spell), same -> new LinkedHashMap<>())
                        .putIfAbsent(option.key(), option)
                == null;
    }

    List<Word> of(ActionSheet spell) {
        return List.copyOf(bySpell.getOrDefault(Names.letters(Names.key(String.valueOf(spell.name()))), Map.of())
                .values());
    }

    /** A spell's entry, with an option under each of its ways for each monster that was named. */
    Fields addTo(Fields written, ActionSheet spell, Function<Word, CreatureSheet> monsters) {
        Fields entry = Form.of(ActionSheet.class).spelledOut(written).asFields();
        for (Word word : of(spell)) {
            if (spell.or().stream().noneMatch(way -> keyOfOption(way).equals(word.key()))) {
                entry = addTo(entry, spell, word, monsters);
            }
        }
        return entry;
    }

    /** An option that chooses a monster of its own is written ahead of that monster's name. */
    private static Fields addTo(Fields entry, ActionSheet spell, Word word, Function<Word, CreatureSheet> monsters) {
        List<Node> ways = waysOf(entry);
        for (int i = 0; i < spell.or().size(); i++) {
            ActionSheet way = spell.or().get(i);
            String start = keyOfOption(way) + "-";
            if (way.option() != null && way.chooses() != null && word.key().startsWith(start)) {
                Word name = new Word(word.key().substring(start.length()), word.place());
                return withWay(entry, option(ways.get(i).asFields(), word, name, checked(way, name, monsters)));
            }
        }
        Chosen chosen = checked(spell, word, monsters);
        for (int i = 0; i < spell.or().size(); i++) {
            if (spell.or().get(i).option() == null) {
                Fields way = ways.get(i).asFields();
                ways.set(i, withWay(way, option(way, word, word, chosen)));
            }
        }
        return withWay(entry.with("or", new Node.Items(ways, entry.place())), option(entry, word, word, chosen));
    }

    private record Chosen(FormChoice choice, double cr) {}

    private static Chosen checked(ActionSheet way, Word name, Function<Word, CreatureSheet> monsters) {
        FormChoice choice = Objects.requireNonNull(way.chooses());
        CreatureSheet monster = monsters.apply(name);
        if (!choice.allows(monster)) {
            throw new BadInput(
                    name.place(),
                    name.describe() + " is beyond " + way.name() + ". Choose a monster" + describe(choice) + ".");
        }
        return new Chosen(choice, Objects.requireNonNullElse(monster.cr(), 0.0));
    }

    private static String describe(FormChoice choice) {
        Integer cr = choice.maxCr().values().stream().max(Integer::compare).orElse(choice.totalCr());
        return (choice.type().isEmpty() ? "" : " of the type " + either(choice.type()))
                + (choice.notTypes().isEmpty() ? "" : " that is no " + either(choice.notTypes()))
                + (choice.maxSize() == null ? "" : ", " + Names.key(choice.maxSize()) + " or smaller")
                + (choice.maxInt() == null ? "" : ", with an Intelligence of at most " + choice.maxInt())
                + (cr == null ? "" : ", with a challenge rating of at most " + cr);
    }

    private static String either(List<CreatureType> types) {
        return types.stream().map(Names::key).collect(Collectors.joining(" or "));
    }

    private static String keyOfOption(ActionSheet way) {
        return Names.key(Objects.requireNonNullElse(way.option(), ""));
    }

    private static List<Node> waysOf(Fields way) {
        Node ways = way.get("or");
        return new ArrayList<>(ways == null ? List.of() : ways.asList());
    }

    private static Fields withWay(Fields entry, Fields way) {
        List<Node> ways = waysOf(entry);
        ways.add(way);
        return entry.with("or", new Node.Items(ways, entry.place()));
    }

    private static Fields option(Fields way, Word word, Word monster, Chosen chosen) {
        Fields option = way.without("or")
                .with("option", word)
                .with("needs_slot", String.valueOf(chosen.choice.slotFor(chosen.cr)));
        return withMonster(option, monster, chosen.choice.countAt(chosen.cr));
    }

    /** A higher slot multiplies those who come. */
    private static Fields withMonster(Fields way, Word monster, int count) {
        if (way.get("grants") instanceof Fields later && later.get("becomes") != null) {
            way = way.with("grants", later.with("becomes", monster));
        }
        Node riders = way.get("then");
        if (riders != null) {
            way = way.with(
                    "then",
                    new Node.Items(
                            riders.asList().stream()
                                    .<Node>map(rider -> rider.asFields().get("becomes") == null
                                            ? rider
                                            : rider.asFields().with("becomes", monster))
                                    .toList(),
                            riders.place()));
        }
        if (!(way.get("summons") instanceof Fields summons)) {
            return way.with(way.get("becomes") == null ? "summons" : "becomes", monster);
        }
        Fields chosen = way.with("summons", summons.with("monster", monster).with("count", String.valueOf(count)));
        return way.get("higher") instanceof Fields higher
                ? chosen.with("higher", higher.with("summons", String.valueOf(count)))
                : chosen;
    }
}
