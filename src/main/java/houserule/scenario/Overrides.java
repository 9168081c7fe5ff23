package houserule.scenario;

import houserule.input.BadInput;
import houserule.input.Edition;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.input.Place;
import houserule.input.Yaml;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@code NAME.FIELD=VALUE} assignments of a call. They change the YAML before it is checked. */
final class Overrides {
    private static final class Assignment {
        private final String path;
        private final Node value;
        private boolean used;
        private boolean early;

        Assignment(String path, Node value) {
            this.path = path;
            this.value = value;
        }
    }

    private static final Map<String, String> LONE_WORDS = Map.of("next-phase", "monster", "morale", "then");

    private final List<Assignment> assignments = new ArrayList<>();
    private @Nullable Node edition;
    private final Set<String> offered = new LinkedHashSet<>();

    Overrides(List<String> written, Mistakes mistakes) {
        for (String each : written) {
            Place place = Place.of(each);
            String[] sides = each.split("=", 2);
            if (sides.length < 2
                    || sides[1].isBlank()
                    || !(sides[0].contains(".") || Names.key(sides[0]).equals(Edition.KEY))) {
                mistakes.add(place, "this is not NAME.FIELD=VALUE. Write one such as Raider.count=3.");
            } else if (!sides[0].contains(".")) {
                edition = new Word(sides[1].strip(), place);
            } else {
                mistakes.check(
                        place,
                        () -> assignments.add(new Assignment(sides[0].strip(), at(Yaml.parse(sides[1], each), place))));
            }
        }
    }

    /** The edition that the whole scenario is to be played by, if one was assigned. */
    @Nullable
    Node edition() {
        return edition;
    }

    /** Takes out what was assigned to one key of any of some names, for a key that decides what the others start from. */
    @Nullable
    Node valueOf(String key, String... names) {
        Node value = null;
        for (Assignment assignment : assignments) {
            if (Arrays.stream(names)
                    .anyMatch(name -> Names.key(name + "." + key).equals(Names.key(assignment.path)))) {
                assignment.used = true;
                assignment.early = true;
                value = assignment.value;
            }
        }
        return value;
    }

    private static Node at(Node node, Place place) {
        if (node instanceof Fields fields) {
            return new Fields(
                    fields.entries().stream()
                            .map(entry ->
                                    new Node.Entry(new Word(entry.name().text(), place), at(entry.value(), place)))
                            .toList(),
                    place);
        }
        return node instanceof Word word
                ? new Word(word.text(), place)
                : new Node.Items(
                        node.asList().stream().map(item -> at(item, place)).toList(), place);
    }

    /** Applies what was assigned to any of some names, but not to the items of lists. */
    Fields applyToKeys(Fields fields, String... names) {
        return apply(fields, false, names);
    }

    /** Applies what was assigned to a named item of a list, as in {@code Ada.attacks.Longsword.to_hit}. */
    Fields applyToItems(Fields fields, String... names) {
        return apply(fields, true, names);
    }

    private Fields apply(Fields fields, boolean toItems, String... names) {
        offered.addAll(List.of(names));
        Fields changed = fields;
        for (Assignment assignment : assignments) {
            for (int dot = assignment.path.indexOf('.'); dot >= 0; dot = assignment.path.indexOf('.', dot + 1)) {
                String owner = Names.key(assignment.path.substring(0, dot));
                List<String> path = List.of(assignment.path.substring(dot + 1).split("\\.", -1));
                boolean intoList = path.size() > 2
                        && List.of("attacks", "actions", "legendary", "traits").contains(Names.key(path.get(0)));
                if (!assignment.early
                        && intoList == toItems
                        && Arrays.stream(names).map(Names::key).anyMatch(owner::equals)) {
                    assignment.used = true;
                    changed = set(changed, path, assignment.value).asFields();
                }
            }
        }
        return changed;
    }

    private static Node set(@Nullable Node node, List<String> path, Node value) {
        if (path.isEmpty()) {
            return value;
        }
        String first = path.get(0);
        List<String> rest = path.subList(1, path.size());
        if (node instanceof Node.Items list) {
            List<String> names = list.items().stream()
                    .map(item -> item instanceof Fields fields && fields.get("name") instanceof Word name
                            ? name.text()
                            : item instanceof Word word ? word.text() : "")
                    .toList();
            int at = names.stream().map(Names::key).toList().indexOf(Names.key(first));
            if (at < 0 && first.matches("[1-9]\\d{0,5}") && Integer.parseInt(first) <= names.size()) {
                at = Integer.parseInt(first) - 1;
            }
            int[] holders = IntStream.range(0, names.size())
                    .filter(i -> names.get(i).isEmpty()
                            && list.items().get(i) instanceof Fields fields
                            && fields.get(first) != null)
                    .toArray();
            // The one nameless entry that has the key is meant, as with a deadline among other goals.
            if (at < 0 && holders.length == 1) {
                at = holders[0];
                rest = path;
            }
            if (at < 0) {
                throw new BadInput(
                        value.place(),
                        Names.unknown(
                                        "entry",
                                        first,
                                        IntStream.range(0, names.size())
                                                .mapToObj(i ->
                                                        names.get(i).isEmpty() ? String.valueOf(i + 1) : names.get(i))
                                                .toList())
                                + " To change a list, give all of it.");
            }
            List<Node> items = new ArrayList<>(list.items());
            items.set(
                    at,
                    set(
                            items.get(at) instanceof Word word
                                    ? Fields.empty(word.place()).with("name", word)
                                    : items.get(at),
                            rest,
                            value));
            return new Node.Items(items, list.place());
        }
        Fields fields = node instanceof Fields given ? given : Fields.empty(value.place());
        String key = rest.isEmpty() || fields.get(first) != null ? first : keyOfTheOneNamed(fields, first);
        return fields.with(key, set(rest.isEmpty() ? null : spelledOut(key, fields.get(key)), rest, value));
    }

    /** A lone word stands for one key, which must not be lost when another is set beside it. */
    private static @Nullable Node spelledOut(String key, @Nullable Node node) {
        String lone = key.length() == 1 ? "name" : LONE_WORDS.get(Names.key(key));
        return lone != null && node instanceof Word word
                ? Fields.empty(word.place()).with(lone, word)
                : node;
    }

    /** What is written under a letter, as terrain is, also answers to its name. */
    private static String keyOfTheOneNamed(Fields fields, String name) {
        return fields.entries().stream()
                .filter(entry -> entry.name().text().length() == 1
                        && spelledOut(entry.name().text(), entry.value()) instanceof Fields inner
                        && inner.get("name") instanceof Word word
                        && word.key().equals(Names.key(name)))
                .map(entry -> entry.name().text())
                .findFirst()
                .orElse(name);
    }

    void reportUnused(Mistakes mistakes) {
        for (Assignment assignment : assignments) {
            if (!assignment.used) {
                mistakes.add(
                        assignment.value.place(),
                        Names.unknown(
                                "creature or rule",
                                assignment.path.substring(0, assignment.path.indexOf('.')),
                                offered));
            }
        }
    }
}
