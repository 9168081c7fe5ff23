package houserule.statblock;

import houserule.input.Binder;
import houserule.input.Key;
import houserule.input.Names;
import houserule.input.Shipped;
import houserule.input.Yaml;
import houserule.statblock.prose.Title;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The table in compendium/import/features.yaml, which says what each key means. */
record FeatureNames(
        @Key("Features whose parts have other names.") Map<String, List<String>> parts,
        @Key("Actions whose riders come from a feature.") Map<String, String> riders,
        @Key("Parts that come with a species.") List<String> inborn,
        @Key("The feature that gives more attacks.") String extraAttack,

        @Key("Damage added to a weapon held alone in one hand.")
        Map<String, Integer> oneHandedDamage,

        @Key("The feature that keeps an off-hand attack's modifier.")
        String fullOffHandDamage,

        @Key("A class with all spell slots.") String slotsOf,
        @Key("Features that need no more.") List<String> counted) {
    static final FeatureNames TABLE =
            Binder.read(Yaml.read(Shipped.path("compendium/import/features.yaml")), FeatureNames.class);

    private static final Pattern SEPARATOR = Pattern.compile(": | - ");

    /** The keys that a feature may go by, best first: "Metamagic: Quickened Spell" is a quickened-spell. */
    static List<String> keys(String feature) {
        String bare = Title.of(feature).bare();
        List<String> pieces = SEPARATOR.splitAsStream(bare).toList();
        Stream<String> halves =
                pieces.size() < 2 ? Stream.of() : Stream.of(pieces.get(bare.contains(": ") ? pieces.size() - 1 : 0));
        return Stream.concat(Stream.of(feature, bare), halves)
                .map(Names::key)
                .distinct()
                .toList();
    }

    boolean isCounted(String key) {
        return counted.stream().anyMatch(key::matches);
    }
}
