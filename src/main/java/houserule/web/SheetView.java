package houserule.web;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.compendium.Compendium;
import houserule.input.BadInput;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Texts;
import houserule.report.Json;
import houserule.scenario.CampaignKnowledge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A creature as it will be played.
 *
 * @param whole all of its keys, as {@code show} gives them; null if it has a mistake
 * @param base what its monster or its file says, on which its own keys lie
 * @param classes a hero's, each with the level that it comes to
 * @param usualWeapons those that a hero has if it is given none
 */
record SheetView(
        @Nullable JsonNode whole,
        @Nullable JsonNode base,
        @Nullable JsonNode classes,
        List<String> usualWeapons,
        List<String> notes,
        List<ErrorResponse.Marked> mistakes) {
    private static final int MOST = 300;

    record Placed(String file, List<Object> path, SheetView sheet) {}

    /** Those of the scenario's creatures, and of their later phases. */
    static List<Placed> all(EditorState desk, CampaignFolder folder) {
        CampaignKnowledge known = desk.knowledge(folder);
        Texts texts = folder.texts(desk.unsaved());
        Fields top = desk.read(desk.scenario(), folder);
        List<Placed> all = new ArrayList<>();
        for (CreatureList side : CreatureLists.of(top, desk, folder)) {
            Fields holder = side.file().equals(desk.scenario()) ? top : desk.read(side.file(), folder);
            for (CreatureList.Member member : side.members()) {
                List<Object> path = member.path();
                for (Node entry = Controls.at(holder, path);
                        entry != null && all.size() < MOST;
                        entry = Controls.at(holder, path)) {
                    all.add(new Placed(side.file(), path, of(entry, known, texts, folder)));
                    path = CreatureLists.then(path, "next_phase");
                }
            }
        }
        return all;
    }

    static SheetView of(Node entry, CampaignKnowledge known, Texts texts, CampaignFolder folder) {
        JsonNode base = null;
        try {
            Fields written = entry instanceof Fields fields
                    ? fields
                    : Fields.empty(entry.place()).with("monster", entry);

            base = Json.fromYaml(
                    known.startOf(written.only("monster", "file", "pick", "edition"), folder.root(), texts));
            CampaignKnowledge.Whole whole = known.spellOut(written.without("next_phase"), folder.root(), texts);
            JsonNode shown = Json.fromYaml(
                    whole.fields().get("spells") == null && whole.fields().get("innate") == null
                            ? whole.fields()
                            : whole.fields()
                                    .with(
                                            "spell_dc",
                                            String.valueOf(whole.block().spellDc())));
            Fields start = known.startOf(written, folder.root(), texts);
            if (!whole.block().sheet().readyMade() || (start.get("class") == null && start.get("classes") == null)) {
                return new SheetView(shown, base, null, List.of(), List.of(), List.of());
            }
            Node classes = Compendium.classesOf(start);
            return new SheetView(
                    shown,
                    base,
                    classes == null ? null : Json.fromYaml(classes),
                    usualWeapons(start, known.compendium()),
                    known.compendium().unmetPrerequisites(start, whole.fields()).stream()
                            .map(lack -> "It lacks " + lack + ", and is played as written.")
                            .toList(),
                    List.of());
        } catch (BadInput e) {
            return new SheetView(
                    null,
                    base,
                    null,
                    List.of(),
                    List.of(),
                    ErrorResponse.of(e, folder).mistakes());
        }
    }

    private static List<String> usualWeapons(Fields hero, Compendium compendium) {
        Fields plain = compendium.build(hero.without("weapons")
                .without("gear")
                .without("magic_items")
                .without("attacks")
                .without("without")
                .without("tactics"));
        List<String> attacks = Controls.items(plain.get("attacks")).stream()
                .map(CreatureLists::nameOf)
                .toList();
        List<String> gear = compendium.of(hero).gearNames();
        List<String> weapons =
                new ArrayList<>(attacks.stream().filter(gear::contains).toList());
        // The second of two light weapons is not among the attacks, but takes a bonus action.
        Controls.items(plain.get("actions")).stream()
                .filter(action ->
                        Controls.words(action.asFields(), "properties").contains("off-hand"))
                .flatMap(action -> gear.stream()
                        .filter(name -> CreatureLists.nameOf(action).endsWith(" " + name))
                        .limit(1))
                .findFirst()
                .ifPresent(second -> weapons.add(Math.min(1, weapons.size()), second));
        return weapons;
    }
}
