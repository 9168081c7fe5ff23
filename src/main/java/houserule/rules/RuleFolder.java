package houserule.rules;

import houserule.game.Spelled;
import houserule.game.log.RuleName;
import houserule.input.BadInput;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.FileErrors;
import houserule.input.Mistake;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Shipped;
import houserule.input.Texts;
import houserule.input.Unreadable;
import houserule.rules.compile.RuleCache;
import houserule.rules.text.Outline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule files of a campaign, as they were when it was opened. Safe for any number of threads. */
public final class RuleFolder {
    public static final int MOST_FILES = 500;
    private static final RuleCache CACHE = new RuleCache(RuleCache.usualFolder(System::getenv));

    private final Path path;
    private final List<RuleFile> srd;
    private final List<RuleFile> house;
    private final List<RuleFile> examples;
    private final List<RuleFile> all;
    private final RuleNames names;
    private final CrossChecks crossChecks;

    private final RuleCache cache;
    private final Texts texts;
    private final @Nullable RuleFolder plain;
    private final Map<List<Object>, RuleFolder> inEditions = new ConcurrentHashMap<>();

    /** By the keys of some house rules, the rules in play with them, once those have passed the checks that need no scenario. */
    private final Map<List<String>, List<Rulebook.Entry>> soundSelections = new ConcurrentHashMap<>();

    RuleFolder(Path path, RuleCache cache, Texts texts) {
        this.path = path;
        this.cache = cache;
        this.texts = texts;
        plain = null;
        List<Path> loose = ruleFiles(path);
        if (!loose.isEmpty() && !Files.isDirectory(path.resolve("house"))) {
            throw new BadInput(
                    Place.of(loose.get(0).toString()),
                    "a house rule belongs in house/ inside the rules folder. Move it there, or name the folder that holds house/.");
        }
        srd = Stream.concat(
                        Stream.of("core", "srd")
                                .flatMap(name -> read(name, RuleFile.Origin.SRD, cache, texts).stream()),
                        Shipped.packs().stream()
                                .flatMap(pack ->
                                        read(pack.resolve("rules"), RuleFile.Origin.SRD, cache, texts).stream()))
                .toList();
        house = read("house", RuleFile.Origin.HOUSE, cache, texts);
        examples = read("examples", RuleFile.Origin.EXAMPLES, cache, texts).stream()
                .filter(example -> house.stream().noneMatch(own -> own.label().equals(example.label())))
                .toList();
        all = Stream.of(srd, house, examples).flatMap(List::stream).toList();
        names = new RuleNames(
                all,
                () -> read(Shipped.path("rules/house"), RuleFile.Origin.HOUSE, cache, Texts.SAVED),
                this::namesOfEditions);
        crossChecks = new CrossChecks(all, names);
    }

    private RuleFolder(RuleFolder plain, List<Path> more) {
        this.plain = plain;
        path = plain.path;
        cache = plain.cache;
        texts = plain.texts;
        srd = Stream.concat(
                        plain.srd.stream(),
                        more.stream().flatMap(folder -> read(folder, RuleFile.Origin.SRD, cache, texts).stream()))
                .toList();
        house = plain.house;
        examples = plain.examples;
        all = Stream.of(srd, house, examples).flatMap(List::stream).toList();
        names = new RuleNames(
                all,
                () -> read(Shipped.path("rules/house"), RuleFile.Origin.HOUSE, cache, Texts.SAVED),
                this::namesOfEditions);
        crossChecks = new CrossChecks(all, names);
    }

    private Stream<RuleNames> namesOfEditions() {
        return Edition.all().stream().map(edition -> in(edition, Set.of()).names());
    }

    /** The same with the base game of one edition, and with the rules that the creatures of that and some others need. */
    public RuleFolder in(Edition played, Set<Edition> others) {
        if (plain != null) {
            return plain.in(played, others);
        }
        List<Path> more = Stream.concat(
                        played.packs().stream().map(pack -> pack.resolve("rules/core")),
                        Stream.concat(Stream.of(played), others.stream())
                                .distinct()
                                .flatMap(edition -> edition.packs().stream())
                                .map(pack -> pack.resolve("rules")))
                .toList();
        return more.isEmpty()
                ? this
                : inEditions.computeIfAbsent(List.copyOf(more), same -> new RuleFolder(this, more));
    }

    /** Reads the folder given, or else that of the campaign which the current folder is in. */
    public static RuleFolder open(@Nullable Path dir) {
        return open(dir, Texts.SAVED);
    }

    public static RuleFolder open(@Nullable Path dir, Texts texts) {
        if (dir != null && !Files.isDirectory(dir)) {
            throw new BadInput(
                    Place.of(dir.toString()), "there is no such rules folder. Name the one that holds house/.");
        }
        Warmup.startEngine();
        return new RuleFolder(CampaignPaths.current(dir).rules(), CACHE, texts);
    }

    /** Loads the compilers, so that the first file that is edited compiles quickly. It takes a second or two. */
    public static void warmUp() {
        Warmup.compile();
    }

    private List<RuleFile> read(String name, RuleFile.Origin shelf, RuleCache cache, Texts texts) {
        Path own = path.resolve(name);
        Path folder = Files.isDirectory(own) || shelf == RuleFile.Origin.HOUSE ? own : Shipped.path("rules/" + name);
        return read(folder, shelf, cache, texts);
    }

    private static List<RuleFile> read(Path folder, RuleFile.Origin shelf, RuleCache cache, Texts texts) {
        SortedMap<String, RuleFile> files = new TreeMap<>();
        List<Path> unwritten = shelf == RuleFile.Origin.HOUSE ? texts.unwrittenRules() : List.of();
        for (Path each :
                Stream.concat(ruleFiles(folder).stream(), unwritten.stream()).toList()) {
            RuleFile file = new RuleFile(shelf, each, cache, texts);
            RuleFile twin = files.put(file.label(), file);
            if (twin != null) {
                throw file.source()
                        .bad(
                                0,
                                "this and " + twin.source().file() + " are both the rule " + Names.quote(file.label())
                                        + ". Rename or remove one.");
            }
        }
        return List.copyOf(files.values());
    }

    private static List<Path> ruleFiles(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found = files.filter(
                            file -> file.getFileName().toString().matches("(?is)[^.~#].*\\.drl"))
                    .sorted()
                    .toList();
            if (found.size() > MOST_FILES) {
                throw new BadInput(
                        Place.of(folder.toString()), "the folder is past the limit of " + MOST_FILES + " rule files.");
            }
            return found;
        } catch (IOException e) {
            throw FileErrors.reading(folder, e);
        }
    }

    /** The folder itself. All that can change of the rules lies under it. */
    public Path path() {
        return path;
    }

    public List<String> houseRules() {
        return house.stream().map(RuleFile::label).toList();
    }

    /** Those that no house rule of the same name hides. */
    public List<String> exampleRules() {
        return examples.stream().map(RuleFile::label).toList();
    }

    /** The comment that the rule's file opens with. */
    public String summary(String rule) {
        return file(rule).outline().summary();
    }

    /** Where the rule's file is. */
    public Place place(String rule) {
        return file(rule).source().place(0);
    }

    /** The settings that could be read, even if the file has mistakes. */
    public List<DeclaredField> settings(String rule) {
        return file(rule).fields(Outline.SETTINGS);
    }

    /** The keys of the traits that the base game or a house rule gives meaning to. */
    public Set<String> traits() {
        return names.traits(Stream.concat(srd.stream(), house.stream()).toList());
    }

    /** Whether the base game or one of some rules gives meaning to a trait, even by a name that it works out. */
    public Predicate<String> playsTrait(List<String> inPlay) {
        List<RuleFile> files = inPlay(inPlay);
        return key -> names.mayName(files, Spelled.As.TRAIT, key);
    }

    public RuleNames names() {
        return names;
    }

    /** The steps of all files, by key. */
    public Map<String, DeclaredStep> steps() {
        Map<String, DeclaredStep> steps = new TreeMap<>();
        all.forEach(file -> file.steps().forEach(step -> steps.putIfAbsent(Names.key(step.name()), step)));
        return steps;
    }

    /** The same, with those of files in play first. Throws {@link BadInput} if such a file can't be read. */
    public Map<String, DeclaredStep> steps(List<String> inPlay) {
        Map<String, DeclaredStep> steps = new TreeMap<>();
        for (RuleFile file : inPlay(inPlay)) {
            for (DeclaredStep step : file.steps()) {
                DeclaredStep twin = steps.put(Names.key(step.name()), step);
                if (twin != null) {
                    throw file.source()
                            .bad(
                                    step.line(),
                                    "the rule " + twin.rule() + " declares the step " + step.name()
                                            + " too. Rename one, or leave one rule out of play.");
                }
            }
        }
        steps().forEach(steps::putIfAbsent);
        return steps;
    }

    public Map<String, DeclaredField> creatureFields() {
        return declared(Outline.CREATURE_FIELDS, all);
    }

    public Map<String, DeclaredField> tacticsKeys() {
        return declared(Outline.TACTICS, all);
    }

    private static Map<String, DeclaredField> declared(String declaration, List<RuleFile> files) {
        Map<String, DeclaredField> fields = new TreeMap<>();
        files.forEach(file ->
                file.fields(declaration).forEach(field -> fields.putIfAbsent(Names.key(field.name()), field)));
        return fields;
    }

    /** As the other {@code select}, but names of conditions, traits and spells go unchecked. */
    public Rulebook select(
            List<String> inPlay,
            Map<String, Node.Fields> settings,
            Set<String> traits,
            Set<String> spells,
            boolean shortcuts) {
        return select(inPlay, settings, traits, spells, shortcuts, null);
    }

    /**
     * The base game and some house rules, compiled and ready to open. Throws {@link BadInput} with all mistakes.
     *
     * @param settings by rule, whether it is in play or not
     * @param traits the keys of those that anyone in the scenario could have, and likewise {@code spells}
     * @param shortcuts whether a rule hears only the events that its owner has a part in
     */
    public Rulebook select(
            List<String> inPlay,
            Map<String, Node.Fields> settings,
            Set<String> traits,
            Set<String> spells,
            boolean shortcuts,
            @Nullable Content content) {
        List<RuleFile> files = inPlay(inPlay);
        steps(inPlay);
        Mistakes mistakes = new Mistakes();
        Map<RuleFile, @Nullable Object[]> values = settingValues(files, settings, mistakes);
        List<String> order = inPlay.stream().map(Names::key).toList();
        List<Rulebook.Entry> entries = soundSelections.get(order);
        List<RuleFile> sound = files;
        if (entries == null) {
            crossChecks.checkReplaced(files, mistakes);
            entries = CrossChecks.withoutReplaced(entries(files, order), files);
            sound = RuleFile.compile(files, mistakes);
            sound.forEach(file -> Channels.checkAnswers(file, mistakes));
            CrossChecks.checkExhaustion(entries, mistakes);
        }
        List<Mistake> warnings = new ArrayList<>();
        if (content != null) {
            warnings.addAll(crossChecks.checkMentions(
                    sound.stream().filter(file -> !file.isAsShipped()).toList(), sound, content, false, mistakes));
        }
        mistakes.throwIfAny();
        List<Rulebook.Entry> checked = entries;
        List<Rulebook.Entry> inOrder =
                soundSelections.computeIfAbsent(order, same -> Rulebook.inOrderOfFiring(checked));
        warnings.addAll(new Warnings(content == null ? null : new Content(content.atHand()))
                .about(files.stream().filter(RuleFile::isTheDms).toList()));
        String fingerprint = Rulebook.fingerprint(files, values);
        values.keySet().retainAll(files);
        return new Rulebook(
                inOrder,
                values,
                name -> traits.contains(name) || spells.contains(name),
                shortcuts,
                fingerprint,
                warnings);
    }

    /** @param order the keys of the house rules in play */
    private static List<Rulebook.Entry> entries(List<RuleFile> files, List<String> order) {
        List<Rulebook.Entry> entries = new ArrayList<>();
        for (RuleFile file : files) {
            List<Outline.Rule> rules = file.outline().rules();
            for (int i = 0; i < rules.size(); i++) {
                Outline.Rule rule = rules.get(i);
                if (rule.canFire()) {
                    entries.add(new Rulebook.Entry(
                            file,
                            i,
                            new RuleName(
                                    file.label(),
                                    rule.name(),
                                    file.source().place(rule.line()),
                                    order.indexOf(file.label()))));
                }
            }
        }
        return entries;
    }

    private Map<RuleFile, @Nullable Object[]> settingValues(
            List<RuleFile> files, Map<String, Node.Fields> settings, Mistakes mistakes) {
        Map<RuleFile, Node.Fields> given = new LinkedHashMap<>();
        files.forEach(file -> given.put(file, Node.Fields.empty(file.source().place(0))));
        settings.forEach((rule, fields) -> mistakes.check(fields.place(), () -> {
            RuleFile file = find(rule).orElseThrow(() -> new Unreadable(unknownRule(rule)));
            if (file.isReadable()) {
                given.put(file, fields);
            }
        }));
        Map<RuleFile, @Nullable Object[]> values = new LinkedHashMap<>();
        given.forEach((file, fields) -> values.put(
                file,
                DeclaredField.fill(file.fields(Outline.SETTINGS), fields, "setting of " + file.label(), mistakes)));
        return values;
    }

    /** As the other {@code validate}, but names of conditions, traits and spells go unchecked. */
    public List<Mistake> validate() {
        return validate(null);
    }

    /** Compiles every file, throws {@link BadInput} with all of their mistakes, and gives warnings. */
    public List<Mistake> validate(@Nullable Content content) {
        Mistakes mistakes = new Mistakes();
        List<RuleFile> sound = RuleFile.compile(all, mistakes);
        sound.forEach(file -> Channels.checkAnswers(file, mistakes));
        crossChecks.checkReplaced(all, mistakes);
        List<RuleFile> usual = Stream.concat(srd.stream(), house.stream()).toList();
        CrossChecks.checkExhaustion(CrossChecks.withoutReplaced(entries(usual, List.of()), usual), mistakes);
        List<Mistake> warnings = new ArrayList<>();
        if (content != null) {
            // A pack speaks of the program's own base game, so with another it may name what isn't there.
            boolean ownBase = srd.stream().allMatch(RuleFile::isAsShipped);
            warnings.addAll(crossChecks.checkMentions(
                    sound.stream()
                            .filter(file -> ownBase || !file.isAsShipped())
                            .toList(),
                    sound,
                    content,
                    true,
                    mistakes));
        }
        mistakes.throwIfAny();
        steps(houseRules());
        warnings.addAll(new Warnings(content).about(all));
        return warnings;
    }

    /** The base game's files, and then those of some rules by name. Throws if any can't be read. */
    private List<RuleFile> inPlay(List<String> rules) {
        List<RuleFile> files = Stream.concat(
                        srd.stream(), rules.stream().map(this::file).sorted(Comparator.comparing(RuleFile::label)))
                .distinct()
                .toList();
        Mistakes mistakes = new Mistakes();
        RuleFile.compile(files.stream().filter(file -> !file.isReadable()).toList(), mistakes);
        mistakes.throwIfAny();
        return files;
    }

    private RuleFile file(String rule) {
        return find(rule).orElseThrow(() -> new BadInput(Place.of(path.toString()), unknownRule(rule)));
    }

    private Optional<RuleFile> find(String rule) {
        String key = Names.key(rule);
        return all.stream().filter(file -> file.label().equals(key)).findFirst();
    }

    private String unknownRule(String rule) {
        return Names.unknown(
                "rule",
                rule,
                Stream.concat(houseRules().stream(), exampleRules().stream()).toList());
    }
}
