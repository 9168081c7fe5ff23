package houserule.campaign;

import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.Mistake;
import houserule.input.Mistakes;
import houserule.input.Place;
import houserule.input.TextFile;
import houserule.input.Unreadable;
import houserule.lab.play.ScenarioLoader;
import houserule.rules.RuleFolder;
import houserule.rules.UnreadRuleFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is wrong in a campaign's rules, and in some of its scenarios and creature files. */
public record Validation(
        int rules,
        int scenarios,
        int otherFiles,
        List<Mistake> mistakes,
        List<Mistake> warnings,
        List<String> notSimulated) {
    /**
     * The paths are files or folders. Each file is checked with the campaign that it lies in, unless a rules folder is
     * named. Any rules folder among them is checked as well as those in use.
     */
    public static Validation of(
            List<Path> paths, @Nullable Path rulesDir, @Nullable Edition edition, ScenarioLoader loader) {
        Map<Path, List<Path>> byCampaign = paths.stream()
                .flatMap(path -> Files.isDirectory(path)
                        ? ScenarioFiles.under(path, "ya?ml|drl").stream()
                                .filter(file -> !isRuleFile(file) || isOnAShelf(file))
                        : Stream.of(path))
                .distinct()
                .collect(Collectors.groupingBy(
                        file -> CampaignPaths.of(file, rulesDir)
                                .root()
                                .toAbsolutePath()
                                .normalize(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byCampaign.values().stream()
                .map(files -> of(files, CampaignPaths.of(files.get(0), rulesDir), rulesDir, edition, loader))
                .reduce(Validation::plus)
                .orElseGet(() -> of(List.of(), CampaignPaths.current(rulesDir), rulesDir, edition, loader));
    }

    private Validation plus(Validation other) {
        return new Validation(
                rules + other.rules,
                scenarios + other.scenarios,
                otherFiles + other.otherFiles,
                both(mistakes, other.mistakes),
                both(warnings, other.warnings),
                both(notSimulated, other.notSimulated));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    private static Validation of(
            List<Path> paths,
            CampaignPaths where,
            @Nullable Path rulesDir,
            @Nullable Edition edition,
            ScenarioLoader loader) {
        Campaign campaign = Campaign.open(where, edition == null ? where.edition() : edition);
        Set<Mistake> warnings = new LinkedHashSet<>(UnreadRuleFiles.in(where));
        List<Path> files = paths.stream().filter(path -> !isRuleFile(path)).toList();
        CheckedFiles checked = new CheckedFiles(files, campaign, rulesDir, edition, loader);
        Mistakes mistakes = checked.mistakes();
        List<RuleFolder> folders = ruleFolders(loader.rules(where.rules()), paths, mistakes);
        for (RuleFolder folder : folders) {
            warnings.addAll(UnreadRuleFiles.in(CampaignPaths.current(folder.path())));
            Place place = Place.of(folder.path().toString());
            List<Mistake> found = new Mistakes()
                    .attempt(
                            place,
                            () -> folder.in(campaign.compendium().edition(), Set.of())
                                    .validate(checked.content()));
            if (found == null || !found.isEmpty()) {
                // A rule may name what only a file that wasn't asked about defines.
                found = mistakes.attempt(
                        place,
                        () -> folder.in(campaign.compendium().edition(), Set.of())
                                .validate(new CheckedFiles(
                                                withNeighbours(files, where), campaign, rulesDir, edition, loader)
                                        .content()));
            }
            warnings.addAll(Objects.requireNonNullElse(found, List.of()));
        }
        int rules = folders.stream()
                .mapToInt(folder ->
                        folder.houseRules().size() + folder.exampleRules().size())
                .sum();
        return new Validation(
                rules,
                checked.scenarios(),
                files.size() - checked.scenarios(),
                all(mistakes),
                List.copyOf(warnings),
                checked.notSimulated());
    }

    /** Some files, the YAML files in their folders, and all of the campaign's scenarios and parties. */
    private static List<Path> withNeighbours(List<Path> files, CampaignPaths where) {
        Stream<Path> beside = files.stream()
                .map(file -> file.resolveSibling(""))
                .distinct()
                .flatMap(folder -> ScenarioFiles.yamlIn(folder).stream());
        Stream<Path> usual =
                ScenarioFiles.yaml(Stream.of(where.scenarios(), where.root().resolve("parties"))
                                .filter(Files::isDirectory)
                                .toList())
                        .stream();
        return Stream.of(files.stream(), beside, usual)
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    private static List<Mistake> all(Mistakes mistakes) {
        try {
            mistakes.throwIfAny();
            return List.of();
        } catch (BadInput e) {
            return e.mistakes();
        }
    }

    private static boolean isRuleFile(Path path) {
        return path.toString().matches("(?is).*\\.drl");
    }

    private static boolean isOnAShelf(Path ruleFile) {
        return String.valueOf(
                        ruleFile.toAbsolutePath().normalize().resolveSibling("").getFileName())
                .matches("house|examples|core|srd");
    }

    private static List<RuleFolder> ruleFolders(RuleFolder inUse, List<Path> paths, Mistakes mistakes) {
        Map<Path, RuleFolder> folders =
                new LinkedHashMap<>(Map.of(inUse.path().toAbsolutePath().normalize(), inUse));
        for (Path file : paths.stream().filter(Validation::isRuleFile).toList()) {
            mistakes.check(Place.of(file.toString()), () -> {
                TextFile.read(file);
                if (!isOnAShelf(file)) {
                    throw new Unreadable("a rule file is read only from a rules folder. Move it into rules/house/.");
                }
                Path folder = file.resolveSibling("..").normalize();
                folders.computeIfAbsent(folder.toAbsolutePath().normalize(), absent -> RuleFolder.open(folder));
            });
        }
        return List.copyOf(folders.values());
    }
}
