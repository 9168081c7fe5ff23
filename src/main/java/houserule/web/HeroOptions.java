package houserule.web;

import houserule.campaign.EntryKind;
import houserule.compendium.Compendium;
import houserule.compendium.FeatureKind;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Place;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a hero of one edition can be made from, by name. */
record HeroOptions(
        List<Calling> classes,
        List<Calling> subclasses,
        List<String> species,
        List<String> backgrounds,
        List<String> feats,
        List<String> styles,
        List<String> weapons,
        List<String> magicWeapons,
        List<String> armor,
        List<String> shields,
        List<String> items,
        List<Spell> spells) {
    record Asked(EditorState desk, String edition) {}

    /**
     * A class or a subclass.
     *
     * @param of a subclass's class, or a class's usual subclass
     * @param choices what it lets a hero pick, such as maneuvers, with all that there is to pick from
     */
    record Calling(String name, String of, List<String> alsoCalled, Map<String, List<String>> choices) {}

    record Spell(String name, int level, List<String> classes) {}

    static HeroOptions of(Asked asked, CampaignFolder folder) {
        Compendium all =
                asked.desk.compendium(folder).in(Edition.named(new Node.Word(asked.edition, Place.of("edition"))));
        List<Fields> options = EntryKind.OPTIONS.entries(all);
        List<Fields> features = EntryKind.FEATURES.entries(all);
        Map<String, List<String>> gear = EntryKind.GEAR.entries(all).stream()
                .collect(Collectors.groupingBy(
                        HeroOptions::sortOf, Collectors.mapping(HeroOptions::name, Collectors.toList())));
        Function<String, List<String>> sort = key -> gear.getOrDefault(key, List.of());
        Function<FeatureKind, List<String>> kind = wanted -> features.stream()
                .filter(entry -> FeatureKind.of(entry) == wanted)
                .map(HeroOptions::name)
                .toList();
        return new HeroOptions(
                EntryKind.CLASSES.entries(all).stream()
                        .map(entry -> calling(entry, "subclass", options))
                        .toList(),
                EntryKind.SUBCLASSES.entries(all).stream()
                        .map(entry -> calling(entry, "class", options))
                        .toList(),
                all.speciesNames(),
                kind.apply(FeatureKind.BACKGROUND),
                kind.apply(FeatureKind.FEAT),
                kind.apply(FeatureKind.STYLE),
                sort.apply("weapon"),
                sort.apply("magic weapon"),
                sort.apply("armor"),
                sort.apply("shield"),
                sort.apply("item"),
                EntryKind.SPELLS.entries(all).stream()
                        .map(entry ->
                                new Spell(name(entry), all.spellLevel(name(entry)), Controls.words(entry, "classes")))
                        .toList());
    }

    private static String name(Fields entry) {
        return Controls.word(entry, "name", "");
    }

    private static String sortOf(Fields item) {
        if (item.get("damage") != null) {
            return Stream.of("bonus", "attunement", "extra_damage", "then", "traits", "gives")
                            .anyMatch(key -> item.get(key) != null)
                    ? "magic weapon"
                    : "weapon";
        }
        String worn = Controls.word(item, "worn", "");
        return worn.isEmpty() ? "item" : Names.key(worn).contains("shield") ? "shield" : "armor";
    }

    private static Calling calling(Fields entry, String of, List<Fields> shared) {
        Map<String, List<String>> choices = new TreeMap<>();
        under("choose", entry)
                .map(choice -> choice.name().text())
                .forEach(choice -> choices.put(
                        choice,
                        Stream.concat(
                                        under("options", entry)
                                                .filter(list ->
                                                        list.name().key().equals(Names.key(choice)))
                                                .flatMap(list -> list.value().asList().stream())
                                                .map(Node::asFields),
                                        shared.stream()
                                                .filter(option -> Names.key(Controls.word(option, "choice", ""))
                                                        .equals(Names.key(choice))))
                                .map(HeroOptions::name)
                                .distinct()
                                .sorted()
                                .toList()));
        return new Calling(name(entry), Controls.word(entry, of, ""), Controls.words(entry, "also_called"), choices);
    }

    /** What a layer has under a key, at any of its levels. */
    private static Stream<Node.Entry> under(String key, Fields layer) {
        Stream<Node.Entry> own = layer.get(key) instanceof Fields fields ? fields.entries().stream() : Stream.empty();
        return layer.get("levels") instanceof Fields levels
                ? Stream.concat(
                        own,
                        levels.entries().stream()
                                .flatMap(level -> under(key, level.value().asFields())))
                : own;
    }
}
