package houserule.campaign;

import houserule.compendium.Compendium;
import houserule.game.sheet.ActionSheet;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Edition;
import houserule.input.Mistakes;
import houserule.input.NameUse;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.TextFile;
import houserule.input.Unreadable;
import houserule.input.Yaml;
import houserule.lab.play.ScenarioLoader;
import houserule.rules.Content;
import houserule.scenario.CampaignKnowledge;
import houserule.scenario.KnownNames;
import houserule.scenario.NameCheck;
import houserule.scenario.Scenario;
import houserule.scenario.ScenarioRequest;
import houserule.scenario.WrittenNames;
import houserule.statblock.StatBlocks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some of a campaign's scenarios and other files, once read: their mistakes, and the names that they give to rules. */
final class CheckedFiles {
    private final Mistakes mistakes = new Mistakes();
    private final Set<String> notSimulated = new LinkedHashSet<>();
    private final List<Content> contents = new ArrayList<>();
    private final boolean compendiumIsSound;
    private int scenarios;

    CheckedFiles(
            List<Path> files,
            Campaign campaign,
            @Nullable Path rulesDir,
            @Nullable Edition edition,
            ScenarioLoader loader) {
        List<String> sets = edition == null ? List.of() : List.of(Edition.KEY + "=" + edition);
        WrittenNames everywhere = new WrittenNames();
        WrittenNames others = new WrittenNames();
        for (Path file : files) {
            boolean isScenario = ScenarioFiles.isScenario(file) && isYaml(file);
            scenarios += isScenario ? 1 : 0;
            mistakes.check(Place.of(file.toString()), () -> {
                try {
                    if (isScenario) {
                        checkScenario(
                                new ScenarioRequest(file, null, rulesDir, sets, List.of(), List.of()),
                                loader,
                                everywhere);
                    } else {
                        checkContent(file, campaign, others);
                    }
                } catch (BadInput e) {
                    keepWordsOf(file, e);
                    throw e;
                }
            });
        }
        everywhere.addAll(others);
        KnownNames known = new KnownNames(everywhere, campaign.rules().names(), campaign.compendium());
        compendiumIsSound = mistakes.attempt(Place.of("compendium"), campaign.compendium()::allNames) != null;
        contents.add(known.content());
        notSimulated.addAll(new NameCheck(known).check(others, mistakes));
    }

    private void checkScenario(ScenarioRequest request, ScenarioLoader loader, WrittenNames names) {
        Scenario scenario = loader.load(request).scenario();
        notSimulated.addAll(scenario.notSimulated());
        names.addAll(scenario.names().written());
        contents.add(scenario.names().content());
    }

    /** What a faulty file would have defined is not known, so no rule is blamed for a name that stands in it. */
    private void keepWordsOf(Path file, BadInput fault) {
        Stream.concat(
                        Stream.of(file.toString()),
                        fault.mistakes().stream().map(mistake -> mistake.place().file()))
                .distinct()
                .filter(name -> name.matches("(?is).*\\.ya?ml"))
                .map(name -> new Mistakes().attempt(Place.of(name), () -> TextFile.read(Path.of(name))))
                .filter(Objects::nonNull)
                .forEach(text -> contents.add(KnownNames.mentionedIn(text)));
    }

    int scenarios() {
        return scenarios;
    }

    Mistakes mistakes() {
        return mistakes;
    }

    List<String> notSimulated() {
        return List.copyOf(notSimulated);
    }

    /** Null if the compendium can't be read, since then no name can be called unknown. */
    @Nullable
    Content content() {
        return compendiumIsSound ? KnownNames.joined(contents) : null;
    }

    private static boolean isYaml(Path file) {
        return !file.toString().matches("(?is).*\\.(md|markdown|txt|json)");
    }

    /** A file of spells, classes and the like is told by its folder; any other holds creatures. */
    private static void checkContent(Path file, Campaign campaign, WrittenNames names) {
        String folder = String.valueOf(file.toAbsolutePath().resolveSibling("").getFileName());
        EntryKind topic = Stream.of(EntryKind.values())
                .filter(each -> Names.key(each).equals(folder))
                .findFirst()
                .orElse(EntryKind.MONSTERS);
        CampaignKnowledge known = campaign.knowledge();
        Mistakes mistakes = new Mistakes();
        List<? extends Node> entries = topic == EntryKind.MONSTERS
                ? StatBlocks.read(file, known)
                : Yaml.read(file).asList();
        for (Node entry : entries) {
            mistakes.check(entry.place(), () -> {
                if (topic == EntryKind.MONSTERS) {
                    known.spellOut(entry, names);
                    return;
                } else if (!(entry.asFields().get("name") instanceof Node.Word name)) {
                    throw new Unreadable("this entry has no name. Give it one.");
                } else if (topic == EntryKind.SPELLS && entry.asFields().get("spell") == null) {
                    Binder.read(entry, ActionSheet.class);
                } else if (topic == EntryKind.SPELLS
                        && campaign.compendium().findSpell(name.text()).isPresent()) {
                    campaign.compendium().spell(name);
                }
                names.add(
                        topic == EntryKind.SPELLS
                                ? NameUse.allIn(entry, ActionSheet.class)
                                : Compendium.namesInLayer(entry.asFields()));
            });
        }
        mistakes.throwIfAny();
    }
}
