package houserule.compendium;

import houserule.game.sheet.Ability;
import houserule.input.Binder;
import houserule.input.Key;
import houserule.input.NameKind;
import houserule.input.Naming;
import houserule.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a hero lacks for its classes and feats. A table may waive any of it, so the hero is played as written. */
final class Prerequisites {
    private static final int LEAST_SCORE = 13;

    /** What a feat says under {@code needs}. */
    private record Needs(
            @Key("The abilities that must be 13, each one or a list of which one must be.")
            List<Node> scores,

            @Key("The species of which the hero must be one.")
            List<Node.@Naming(NameKind.TEXT) Word> species,

            @Key("The hero must be able to cast a spell.") boolean spell) {}

    private final Node.Fields hero;
    private final Map<Ability, Integer> scores;

    private Prerequisites(Node.Fields hero) {
        this.hero = hero;
        scores = AbilityScores.read(hero.get("abilities"));
    }

    /** Each as the end of a sentence: "Dexterity 13 for the feat Skulker". */
    static List<String> unmet(BuildSheet asked, Node.Fields built, BuildingBlocks blocks) {
        Prerequisites check = new Prerequisites(built);
        List<String> unmet = new ArrayList<>();
        List<BuildSheet.InClass> classes = ClassPlan.of(asked).classes();
        for (BuildSheet.InClass each : classes.size() == 1 ? List.<BuildSheet.InClass>of() : classes) {
            if (blocks.classes().get(each.name()).get("multiclass") instanceof Node.Fields terms) {
                check.lowScores(MergedLayers.listOf(terms, "needs"))
                        .forEach(lack -> unmet.add(
                                lack + " to multiclass as a " + each.name().key()));
            }
        }
        for (Node.Fields feat : new Feats(asked.feats(), blocks.features()).entries()) {
            Node needs = feat.get("needs");
            if (needs != null) {
                String name = MergedLayers.required(feat, "name").text();
                check.lacks(Binder.read(needs, Needs.class)).forEach(lack -> unmet.add(lack + " for the feat " + name));
            }
        }
        return unmet;
    }

    private List<String> lacks(Needs needs) {
        List<String> lacks = new ArrayList<>(lowScores(needs.scores()).toList());
        String born = MergedLayers.required(hero, "species").key();
        if (!needs.species().isEmpty()
                && needs.species().stream().noneMatch(one -> one.key().equals(born))) {
            lacks.add("the species "
                    + needs.species().stream().map(Node.Word::text).collect(Collectors.joining(" or ")));
        }
        if (needs.spell() && hero.get("spells") == null && hero.get("innate") == null && hero.get("slots") == null) {
            lacks.add("a spell to cast");
        }
        return lacks;
    }

    private Stream<String> lowScores(List<Node> needed) {
        return needed.stream()
                .map(either -> either.asList().stream()
                        .map(name -> Binder.read(name, Ability.class))
                        .toList())
                .filter(either -> either.stream().allMatch(ability -> scores.getOrDefault(ability, 10) < LEAST_SCORE))
                .map(either ->
                        either.stream().map(Ability::title).collect(Collectors.joining(" or ")) + " " + LEAST_SCORE);
    }
}
