package houserule.compendium;

import houserule.game.sheet.Trait;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Form;
import houserule.input.Names;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The feats that one hero has, as the scenario writes them, and the layers that they come to. */
final class Feats {
    private static final Pattern BRACKETED = Pattern.compile("([^(]+)\\(([^)]+)\\)");

    /** Its entry, and what is written beside its name. */
    private record Taken(Node.Fields entry, Node.Fields beside) {}

    /** Those that take the place of an ability increase. */
    private final Set<String> paidFor = new HashSet<>();

    private final Map<String, Taken> known = new LinkedHashMap<>();

    /** Names that only a rule may know. */
    private final List<Node> traits = new ArrayList<>();

    Feats(List<Node> written, Catalog features) {
        for (Node feat : written) {
            Node.Word name = feat instanceof Node.Fields fields ? MergedLayers.required(fields, "name") : feat.asWord();
            Node.Fields beside = feat instanceof Node.Fields fields
                    ? fields.without("name").without("free")
                    : Node.Fields.empty(feat.place());
            boolean isFree = feat instanceof Node.Fields fields
                    && fields.get("free") instanceof Node.Word flag
                    && Binder.read(flag, Boolean.class);
            features.find(name.text())
                    .map(entry -> new Taken(entry, beside))
                    .or(() -> withPicksInBrackets(name, beside, features))
                    .ifPresentOrElse(
                            found -> take(found, isFree),
                            () -> traits.add(feat instanceof Node.Fields fields ? fields.without("free") : feat));
        }
    }

    /** As in "Resilient (Wisdom)". */
    private static Optional<Taken> withPicksInBrackets(Node.Word name, Node.Fields beside, Catalog features) {
        Matcher parts = BRACKETED.matcher(name.text());
        return !parts.matches()
                ? Optional.empty()
                : features.find(parts.group(1).strip()).map(entry -> {
                    Node.Fields picked = beside;
                    for (String text : parts.group(2).split(",", -1)) {
                        Node.Word word = new Node.Word(text.strip(), name.place());
                        picked = joined(
                                picked, Node.Fields.empty(name.place()).with(Picks.nameFor(word, entry), word), entry);
                    }
                    return new Taken(entry, picked);
                });
    }

    /** A feat that is written twice counts once, with the picks of both. */
    private void take(Taken feat, boolean isFree) {
        String key = MergedLayers.required(feat.entry, "name").key();
        if (!isFree && FeatureKind.costsAnIncrease(feat.entry)) {
            paidFor.add(key);
        }
        known.merge(
                key, feat, (first, again) -> new Taken(first.entry, joined(first.beside, again.beside, first.entry)));
    }

    private static Node.Fields joined(Node.Fields first, Node.Fields second, Node.Fields entry) {
        Node.Fields both = first.overriddenBy(second);
        for (String pick : Picks.namesIn(entry)) {
            List<Node> all = Stream.of(first, second)
                    .flatMap(each -> MergedLayers.listOf(each, pick).stream())
                    .toList();
            both = all.isEmpty() ? both : both.with(pick, new Node.Items(all, second.place()));
        }
        return both;
    }

    int increasesGivenUp() {
        return paidFor.size();
    }

    /** Adds a feat or a style, and of its {@code unless_it_has} what the hero lacks. */
    static void add(Node.Fields feature, MergedLayers layers) {
        Node missing = feature.get("unless_it_has");
        layers.add(feature.without("unless_it_has").without(GivenFeats.CATEGORY).without("also_called"));
        if (missing != null) {
            layers.add(lacking(missing.asFields(), layers.pile()));
        }
    }

    /** The names that are no feature's. */
    List<String> others() {
        return traits.stream().map(MergedLayers::nameOf).toList();
    }

    List<Node.Fields> entries() {
        return known.values().stream().map(Taken::entry).toList();
    }

    /** Adds them all, and gives the spells that came with them. */
    List<Node> addTo(MergedLayers layers, Picks picks) {
        List<Node> spells = new ArrayList<>();
        for (Taken feat : known.values()) {
            Node.Fields layer =
                    withNumbers(picks.settle(feat.entry.without("arms").without("needs"), feat.beside), feat);
            add(layer, layers);
            spells.addAll(MergedLayers.listOf(layer, "spells"));
        }
        traits.forEach(trait -> layers.add(Node.Fields.empty(trait.place()).with("traits", trait)));
        return spells;
    }

    /** What is written beside a feat's name, and is none of its picks, is for its traits. */
    private static Node.Fields withNumbers(Node.Fields layer, Taken feat) {
        List<String> picks = Picks.namesIn(feat.entry);
        Node.Fields numbers = Career.without(feat.beside, picks);
        List<Node> traits = MergedLayers.listOf(layer, "traits");
        List<String> allowed = Stream.concat(
                        picks.stream(), traits.isEmpty() ? Stream.empty() : Form.of(Trait.class).names().stream())
                .toList();
        for (Node.Entry number : numbers.entries()) {
            Node.Word key = number.name();
            if (layer.get("choose") instanceof Node.Fields choices && choices.get(key.text()) != null) {
                throw new BadInput(
                        key.place(), key.describe() + " is one of the hero's own choices. Move it under choices.");
            } else if (allowed.isEmpty()) {
                throw new BadInput(key.place(), "this feat leaves nothing to pick. Remove " + key.describe() + ".");
            } else if (allowed.stream().map(Names::key).noneMatch(key.key()::equals)) {
                throw new BadInput(key.place(), Names.unknown("key", key.text(), allowed));
            }
        }
        List<Node> numbered = traits.stream()
                .<Node>map(trait -> (trait instanceof Node.Fields own
                                ? own
                                : Node.Fields.empty(trait.place()).with("name", trait))
                        .overriddenBy(numbers))
                .toList();
        return numbers.entries().isEmpty() ? layer : layer.with("traits", new Node.Items(numbered, layer.place()));
    }

    /** Those entries of a layer's lists and maps that the hero has none of by that name. */
    private static Node.Fields lacking(Node.Fields layer, Node.Fields hero) {
        Node.Fields lacking = layer;
        for (Node.Entry entry : layer.entries()) {
            String key = entry.name().text();
            if (entry.value() instanceof Node.Fields map && hero.get(key) instanceof Node.Fields had) {
                lacking = lacking.with(key, map.overriddenBy(had));
            } else if (hero.get(key) != null) {
                List<String> had = MergedLayers.listOf(hero, key).stream()
                        .map(MergedLayers::nameOf)
                        .toList();
                List<Node> others = entry.value().asList().stream()
                        .filter(item -> !had.contains(MergedLayers.nameOf(item)))
                        .toList();
                lacking = MergedLayers.addsUp(key)
                        ? lacking.with(key, new Node.Items(others, layer.place()))
                        : lacking.without(key);
            }
        }
        return lacking;
    }
}
