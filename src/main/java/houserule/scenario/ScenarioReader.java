package houserule.scenario;

import houserule.combat.DictatedTurn;
import houserule.compendium.BuildSheet;
import houserule.compendium.Compendium;
import houserule.dice.ForcedRoll;
import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.game.sheet.CreatureSheet;
import houserule.game.sheet.TacticsSheet;
import houserule.game.state.BasicActions;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.CampaignPaths;
import houserule.input.Edition;
import houserule.input.Form;
import houserule.input.Mistakes;
import houserule.input.NameKind;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.input.Place;
import houserule.input.Texts;
import houserule.input.Yaml;
import houserule.rules.RuleFolder;
import houserule.rules.Rulebook;
import houserule.rules.UnreadRuleFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads one scenario from top to bottom, gathering all of its mistakes. */
final class ScenarioReader {
    private final ScenarioRequest request;
    private RuleFolder folder;
    private final Texts texts;
    private final Mistakes mistakes = new Mistakes();
    private final Overrides overrides;

    private boolean hasStrayStep;

    ScenarioReader(ScenarioRequest request, RuleFolder folder, Texts texts) {
        this.texts = texts;
        this.request = request;
        this.folder = folder;
        overrides = new Overrides(request.sets(), mistakes);
    }

    /** Settles the edition, and with it the rules and the compendium. */
    private CreatureLoader sources(ScenarioSheet sheet) {
        Edition written = sheet.edition() == null ? request.campaign().edition() : Edition.named(sheet.edition());
        Node changed = overrides.edition();
        Edition played = changed == null ? written : Edition.named(changed);
        folder = folder.in(played, Set.of());
        Compendium compendium = Compendium.open(campaignFolders(request), texts).in(played);
        return new CreatureLoader(
                new Editions(compendium, written),
                () -> new CampaignKnowledge(compendium, folder),
                request.root(),
                texts);
    }

    /** Where a campaign's own monsters and spells may lie: beside its rules, in the scenario's campaign, and above or beside the scenario. */
    private static List<Path> campaignFolders(ScenarioRequest request) {
        Path root = request.root();
        Path beside = request.file().resolveSibling("");
        Path own = CampaignPaths.rootAround(request.file()).orElse(beside);
        Path above = beside.resolve("..").normalize();
        boolean atTheTop =
                own.toAbsolutePath().normalize().equals(beside.toAbsolutePath().normalize());
        Map<Path, Path> distinct = new LinkedHashMap<>();
        Stream.of(request.campaign().root(), atTheTop ? above : own, above, beside)
                .filter(path -> root == null
                        || path.toAbsolutePath()
                                .normalize()
                                .startsWith(root.toAbsolutePath().normalize()))
                .forEach(path -> distinct.putIfAbsent(path.toAbsolutePath().normalize(), path));
        return List.copyOf(distinct.values());
    }

    Scenario read(boolean shortcuts) {
        String file = request.file().toString();
        Node top = Yaml.parse(
                Objects.requireNonNullElseGet(request.text(), () -> texts.read(request.file())), file, mistakes);
        if (!(top instanceof Fields fields)) {
            throw new BadInput(
                    top.place(),
                    "this is not a scenario: it should have keys such as party and steps, but is " + top.describe()
                            + ".");
        }
        ScenarioSheet sheet = topLevel(fields);
        CreatureLoader sources = sources(sheet);
        List<String> inPlay = rulesInPlay(sheet);
        Map<String, Fields> settings = settings(sheet);
        List<Node> stepNodes = stepNodes(sheet, top.place());
        List<ForcedRoll> rolls =
                sheet.rolls() == null ? List.of() : sheet.rolls().all();

        sources.findOptionsIn(new Node.Items(stepNodes, top.place()));
        CreatureReader creatures = new CreatureReader(
                sources,
                folder,
                overrides,
                sheet.tactics(),
                LevelsAhead.in(new Node.Items(stepNodes, top.place())),
                mistakes);
        List<Identity> members = members(sheet, sources, creatures, top.place());
        List<Identity> party = members.stream()
                .filter(member -> member.role().goesWithTheParty())
                .toList();
        StepReader reader = new StepReader(creatures, party, folder.steps(inPlay), inPlay, overrides, mistakes);
        List<PlannedStep> steps = reader.readAll(stepNodes, rolls);
        ScenarioCreatures inventory = new ScenarioCreatures(creatures.entries(), sources.called());
        Edition edition = sources.compendium().edition();
        folder = folder.in(edition, sources.editions().used());
        Compendium compendium = sources.editions().widest();
        checkCreatureNames(creatures, compendium);
        checkOffers(creatures, reader.fights(), compendium);
        settings.forEach((rule, values) -> folder.settings(rule)
                .forEach(setting -> Optional.ofNullable(values.get(setting.name()))
                        .ifPresent(value -> sources.names().add(setting.namesIn(value)))));
        KnownNames names = new KnownNames(sources.names(), folder.names(), compendium);
        List<String> unused = new NameCheck(names).check(sources.names(), mistakes);
        names.written(NameKind.GIVEN_CONDITION)
                .forEach(key -> mistakes.check(top.place(), () -> names.givenEffects(key)));
        overrides.reportUnused(mistakes);

        Rulebook rulebook = mistakes.attempt(
                top.place(),
                () -> folder.select(
                        inPlay, settings, inventory.traits(), inventory.actionKeys(), shortcuts, names.content()));
        if (rulebook != null) {
            RuleObjections preview = new RuleObjections(rulebook, inPlay.size(), mistakes);
            reader.all().forEach(preview::lookAt);
            members.forEach(preview::lookAt);
        }
        mistakes.throwIfAny();

        Map<String, Fields> written = new HashMap<>();
        creatures.entries().stream()
                .filter(entry -> entry.role().goesWithTheParty())
                .forEach(entry -> written.put(Names.key(entry.name()), entry.fields()));
        List<Path> files = Stream.of(
                        List.of(request.file()),
                        sources.files(),
                        sources.compendium().files())
                .flatMap(Collection::stream)
                .distinct()
                .toList();
        Rulebook book = Objects.requireNonNull(rulebook);
        return new Scenario(
                Objects.requireNonNullElse(
                        sheet.name(),
                        String.valueOf(request.file().getFileName()).replaceFirst("\\.\\w+$", "")),
                edition,
                inPlay,
                book,
                shortcuts,
                creatures.roster(),
                members,
                rolls,
                steps,
                List.copyOf(reader.fights()),
                reader.all().stream().anyMatch(step -> step.directive() instanceof Directive.Expect),
                Stream.of(
                                inventory.notSimulated(folder.playsTrait(inPlay), members, reader),
                                unused,
                                sources.editions().notSimulated())
                        .<String>flatMap(Collection::stream)
                        .toList(),
                Stream.of(
                                sources.editions().notes(),
                                notes(creatures, reader, rolls, settings, inPlay),
                                book.warningNotes())
                        .<String>flatMap(Collection::stream)
                        .toList(),
                written,
                files,
                compendium::spellLevel,
                names,
                () -> book.fingerprint() + ScenarioDigest.of(creatures.entries(), reader.fightsAsRead()));
    }

    /** Reads each key by itself, so that a faulty one doesn't hide the mistakes under the others. */
    private ScenarioSheet topLevel(Fields fields) {
        Form own = Form.of(ScenarioSheet.class);
        List<String> known = Stream.concat(own.names().stream(), Form.of(FightSheet.class).names().stream())
                .toList();
        Fields sound = Fields.empty(fields.place());
        for (Node.Entry entry : fields.entries()) {
            Word key = entry.name();
            Fields alone = new Fields(List.of(entry), key.place());
            if (known.stream().map(Names::key).noneMatch(key.key()::equals)) {
                mistakes.add(key.place(), misplaced(key, known));
                String meant = Names.closest(key.text(), List.of("party", "steps", "enemies"))
                        .filter(name -> fields.get(name) == null)
                        .orElse(null);
                sound = meant == null ? sound : sound.with(meant, entry.value());
                hasStrayStep |= stepNames().contains(key.key());
            } else if (mistakes.attempt(key.place(), () -> Binder.read(alone, ScenarioSheet.class)) != null) {
                sound = sound.overriddenBy(alone);
            }
        }
        return Binder.read(sound, ScenarioSheet.class);
    }

    private List<String> stepNames() {
        return Stream.concat(Arrays.stream(StepKind.values()).map(Names::key), folder.steps().keySet().stream())
                .toList();
    }

    private String misplaced(Word key, List<String> known) {
        if (stepNames().contains(key.key())) {
            return key.describe() + " is a step, so it belongs in the list under \"steps:\". Write it there as \"- "
                    + key.text() + ": ...\".";
        } else if (Form.of(CreatureSheet.class).field(key.text()).isPresent()
                || Form.of(BuildSheet.class).field(key.text()).isPresent()) {
            return key.describe() + " is a creature's key. Indent it under the creature that it belongs to.";
        }
        return Binder.unknownKey(key, known);
    }

    private List<Node> stepNodes(ScenarioSheet sheet, Place top) {
        List<Node.Entry> fightKeys = sheet.fight().entries();
        if (sheet.steps() != null) {
            fightKeys.forEach(entry -> mistakes.add(
                    entry.name().place(),
                    entry.name().describe()
                            + " belongs to a fight, but this scenario has steps. Move it into a fight step."));
            return sheet.steps();
        } else if (fightKeys.isEmpty()) {
            if (!hasStrayStep) {
                mistakes.add(top, "nothing happens in this scenario. Give it steps, or enemies to fight.");
            }
            return List.of();
        }
        Place place = fightKeys.get(0).name().place();
        return List.of(Fields.empty(place).with("fight", new Fields(fightKeys, place)));
    }

    private List<String> knownRules() {
        return Stream.concat(folder.houseRules().stream(), folder.exampleRules().stream())
                .toList();
    }

    private boolean isRule(Word name) {
        boolean known = knownRules().contains(name.key());
        if (!known) {
            mistakes.add(
                    name.place(),
                    Names.unknown("rule", name.text(), knownRules())
                            + (Names.closest(name.text(), knownRules()).isEmpty()
                                    ? " The rules folder has no house/" + name.key() + ".drl."
                                    : ""));
        }
        return known;
    }

    private List<String> rulesInPlay(ScenarioSheet sheet) {
        Set<String> rules = new TreeSet<>(
                sheet.rules() == null
                        ? folder.houseRules()
                        : sheet.rules().stream()
                                .filter(this::isRule)
                                .map(Word::key)
                                .toList());
        request.with().stream()
                .map(name -> new Word(name, Place.of("--with")))
                .filter(this::isRule)
                .forEach(name -> rules.add(name.key()));
        request.without().stream()
                .map(name -> new Word(name, Place.of("--without")))
                .filter(this::isRule)
                .forEach(name -> rules.remove(name.key()));
        return List.copyOf(rules);
    }

    private Map<String, Fields> settings(ScenarioSheet sheet) {
        Map<String, Fields> settings = new TreeMap<>();
        sheet.settings().forEach((rule, values) -> {
            if (isRule(rule)) {
                settings.put(rule.key(), values);
            }
        });
        for (String rule : knownRules()) {
            Fields values = overrides.applyToKeys(settings.getOrDefault(rule, Fields.empty(Place.of(rule))), rule);
            if (!values.entries().isEmpty()) {
                settings.put(rule, values);
            }
        }
        return settings;
    }

    private List<Identity> members(ScenarioSheet sheet, CreatureLoader sources, CreatureReader creatures, Place top) {
        Node party = sheet.party();
        List<Node> listed = party == null ? List.of() : mistakes.attempt(party.place(), () -> sources.party(party));
        if (listed == null) {
            mistakes.throwIfAny();
        } else if (listed.isEmpty()) {
            mistakes.add(
                    party == null ? top : party.place(),
                    "there is no party. Add one, as in \"party: [{name: Ada, hp: 28}]\".");
        }
        List<CreatureReader.Entry> entries =
                new ArrayList<>(creatures.read(Objects.requireNonNull(listed), Role.PARTY, UnaryOperator.identity()));
        entries.addAll(creatures.read(sheet.npcs(), Role.NPC, UnaryOperator.identity()));
        IdentityHashMap<CreatureReader.Entry, List<Identity>> numbered = creatures.number(entries);
        return entries.stream()
                .flatMap(entry -> numbered.getOrDefault(entry, List.of()).stream())
                .toList();
    }

    private void checkCreatureNames(CreatureReader creatures, Compendium compendium) {
        for (CreatureReader.Entry entry : creatures.entries()) {
            TacticsSheet tactics = entry.block().tactics();
            tactics.focus().forEach(name -> creatures.find(name, creatures.everyone()));
            List<String> kinds = creatures.entries().stream()
                    .map(other -> other.block().kind())
                    .distinct()
                    .toList();
            entry.block().sheet().knows().stream()
                    .filter(name ->
                            kinds.stream().noneMatch(kind -> Names.key(kind).equals(name.key()))
                                    && Names.mistyped(name.text(), kinds).isPresent())
                    .forEach(name -> mistakes.add(name.place(), Names.unknown("creature", name.text(), kinds)));
            checkCausers(entry, creatures);
            for (Word name : Stream.concat(tactics.prefer().stream(), tactics.never().stream())
                    .toList()) {
                boolean anyoneHasIt = creatures.entries().stream()
                        .anyMatch(other -> other.block().repertoire().knows(name.key()));
                if (!anyoneHasIt
                        && !folder.names().offers(name.key())
                        && !isOptionOf(entry.block(), name, compendium)
                        && !(name.key().equals(BasicActions.PUSH)
                                && tactics.never().contains(name))) {
                    mistakes.check(name.place(), () -> KnownActions.require(entry.name(), entry.block(), name, null));
                }
            }
        }
    }

    private void checkOffers(CreatureReader creatures, List<FightStep> fights, Compendium compendium) {
        for (FightStep fight : fights) {
            for (DictatedTurn turn : fight.plan().turns()) {
                for (Word name : Stream.concat(turn.using().stream(), turn.forgoing().stream())
                        .toList()) {
                    if (!folder.names().offers(name.key())
                            && creatures.entries().stream()
                                    .map(CreatureReader.Entry::block)
                                    .noneMatch(block -> block.repertoire().knows(name.key())
                                            || isOptionOf(block, name, compendium))) {
                        mistakes.add(
                                name.place(),
                                Names.unknown(
                                        "choice", name.text(), folder.names().offers()));
                    }
                }
            }
        }
    }

    /** One rule may offer any of several options, such as maneuvers, each under its own name. */
    private static boolean isOptionOf(StatBlock hero, Word name, Compendium compendium) {
        return hero.sheet().readyMade()
                && (compendium.findOption(name.text()).isPresent()
                        || hero.traits().stream()
                                .anyMatch(trait -> Names.key(trait.name()).equals(name.key())));
    }

    /** A starting condition may come from someone elsewhere, but not from someone who is nearly here. */
    private void checkCausers(CreatureReader.Entry entry, CreatureReader creatures) {
        CreatureSheet sheet = entry.block().sheet();
        for (CreatureSheet.StartingCondition start : sheet.conditions()) {
            if (start.from() != null && !sheet.hadAlready(start)) {
                Names.slip(
                                "creature",
                                start.from().name(),
                                creatures.roster().stream().map(Identity::name).toList())
                        .ifPresent(message -> mistakes.add(start.name().place(), message));
            }
        }
    }

    private List<String> notes(
            CreatureReader creatures,
            StepReader reader,
            List<ForcedRoll> firstRolls,
            Map<String, Fields> settings,
            List<String> inPlay) {
        List<String> notes = new ArrayList<>();
        UnreadRuleFiles.in(request.campaign()).forEach(unread -> notes.add(unread.toString()));
        notes.addAll(creatures.notes());
        reader.fights().stream()
                .map(FightStep::plan)
                .forEach(plan -> plan.reinforcements().stream()
                        .filter(wave -> wave.round() > plan.maxRounds())
                        .forEach(wave -> notes.add("The reinforcements of round " + wave.round()
                                + " never come, since the fight at " + plan.place() + " stops after round "
                                + plan.maxRounds() + ". Raise its max_rounds.")));
        settings.keySet().stream()
                .filter(rule -> !inPlay.contains(rule))
                .forEach(rule -> notes.add("There are settings for " + rule + ", which is not in play."));
        if (!firstRolls.isEmpty()
                || reader.all().stream().anyMatch(step -> !step.rolls().isEmpty())
                || reader.fights().stream()
                        .flatMap(fight -> fight.plan().turns().stream())
                        .anyMatch(turn -> !turn.forced().isEmpty())) {
            notes.add("Some rolls are forced, so they come out the same in every run.");
        }
        creatures.entries().stream()
                .filter(entry -> entry.role() != Role.NPC
                        && !entry.block().isObject()
                        && !reader.fights().isEmpty()
                        && entry.block().repertoire().everything().isEmpty())
                .forEach(entry -> notes.add(entry.name() + " has no attacks, actions or spells."));
        creatures.entries().stream()
                .filter(entry -> entry.block()
                        .phases()
                        .skip(1)
                        .anyMatch(phase -> phase.repertoire().everything().isEmpty()))
                .forEach(entry -> notes.add("A later phase of " + entry.name()
                        + " has no attacks, actions or spells: it takes none over from the one before."));
        return notes.stream().distinct().toList();
    }
}
