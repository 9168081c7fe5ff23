package houserule.scenario;

import houserule.game.Spelled;
import houserule.game.block.Identity;
import houserule.game.block.ResourceKind;
import houserule.game.block.Role;
import houserule.game.block.StatBlock;
import houserule.game.sheet.SavedSheet;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Edition;
import houserule.input.Mistakes;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.input.Place;
import houserule.rules.RuleFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a scenario's creatures: reads each entry, numbers them, and gives each name a row in the statistics. */
final class CreatureReader {
    static final int MOST_CREATURES = 2000;

    /** One entry of a list of creatures. The fields are as written, with a monster or file filled in; the whole has its build too. */
    record Entry(String name, Role role, Fields fields, Fields whole, StatBlock block, Place place) {}

    private final CreatureLoader sources;
    private final RuleFolder folder;
    private final Overrides overrides;
    private final ScenarioSheet.@Nullable SideTactics sideTactics;
    private final Mistakes mistakes;
    private final LevelsAhead levelsAhead;
    private final CheckedBlocks blocks;
    private final Map<String, Identity> roster = new LinkedHashMap<>();
    private final List<Identity> everyone = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    /** By key, every name that a step may use; those of faulty entries too, so that one mistake stays one. */
    private final Map<String, String> names = new LinkedHashMap<>();

    /** For each companion that comes with a later level, the stat blocks of its master that have it. */
    private final IdentityHashMap<Entry, Set<StatBlock>> joinings = new IdentityHashMap<>();

    private final List<String> notes = new ArrayList<>();
    private boolean anyFaulty;

    CreatureReader(
            CreatureLoader sources,
            RuleFolder folder,
            Overrides overrides,
            ScenarioSheet.@Nullable SideTactics sideTactics,
            LevelsAhead levelsAhead,
            Mistakes mistakes) {
        this.sources = sources;
        this.folder = folder;
        this.overrides = overrides;
        this.sideTactics = sideTactics;
        this.levelsAhead = levelsAhead;
        this.mistakes = mistakes;
        blocks = new CheckedBlocks(sources, folder);
    }

    Set<String> basicActions() {
        return folder.names().basicActions();
    }

    List<Identity> roster() {
        return List.copyOf(roster.values());
    }

    /** Everyone, with a name that comes in several fights there once for each. */
    List<Identity> everyone() {
        return everyone;
    }

    /** A file that the scenario names. */
    Path path(Word name) {
        return sources.path(name);
    }

    WrittenNames names() {
        return sources.names();
    }

    List<Entry> entries() {
        return entries;
    }

    void note(String guess) {
        notes.add(guess);
    }

    /** What had to be guessed about the creatures and their maps. */
    List<String> notes() {
        return notes;
    }

    /** Reads a list of creatures. The last change is made to each entry once it is whole. */
    List<Entry> read(List<Node> list, Role role, UnaryOperator<Fields> lastChange) {
        List<Entry> read = new ArrayList<>();
        for (Node node : list) {
            Entry entry = mistakes.attempt(node.place(), () -> read(node, list, role, lastChange));
            anyFaulty |= entry == null;
            if (entry != null) {
                read.add(entry);
                read.addAll(companionsOf(entry));
            }
        }
        entries.addAll(read);
        return read;
    }

    /** They come right after their master. */
    private List<Entry> companionsOf(Entry master) {
        Companions companions = new Companions(master, sources);
        List<Entry> read = new ArrayList<>();
        List<Node> written = companions.written(master.block());
        for (Node each : written) {
            Entry entry = mistakes.attempt(
                    each.place(), () -> read(companions.named(each), written, companions.role(), fields -> fields));
            anyFaulty |= entry == null;
            if (entry != null) {
                read.add(entry);
            }
        }
        Map<String, Companions.Later> later = mistakes.attempt(master.place(), companions::later);
        for (Companions.Later each : later == null ? List.<Companions.Later>of() : later.values()) {
            Entry entry = mistakes.attempt(
                    master.place(), () -> read(each.keys(), List.of(), companions.role(), fields -> fields));
            if (entry != null) {
                joinings.put(entry, each.masters());
                read.add(entry);
            }
        }
        return read;
    }

    private Entry read(Node node, List<Node> list, Role role, UnaryOperator<Fields> lastChange) {
        String written = node instanceof Fields fields ? CreatureLoader.nameOf(fields) : null;
        String side = switch (role) {
            case PARTY -> "party";
            case NPC -> "npcs";
            case COMPANION -> "companions";
            case ALLY -> "allies";
            case ENEMY -> "enemies";
        };
        if (written != null) {
            names.put(Names.key(written), written);
        }
        CreatureLoader.Start start = start(node, side);
        String first = CreatureLoader.nameOf(start.fields());
        if (first == null) {
            List<String> keys = start.fields().entries().stream()
                    .map(entry -> entry.name().text())
                    .toList();
            String typo = Stream.of("name", "monster", "class", "file")
                    .flatMap(key -> Names.closest(key, keys)
                            .map(near -> " Is " + Names.quote(near) + " meant to be \"" + key + "\"?")
                            .stream())
                    .findFirst()
                    .orElse("");
            throw new BadInput(node.place(), "this creature has no name, monster, class or file. Give it one." + typo);
        }
        names.put(Names.key(first), first);
        Fields named = start.fields().get("name") == null ? start.fields().with("name", first) : start.fields();
        Fields given = sources.compendium()
                .withWeaponProperties(withSlotsLeft(withSideTactics(
                        SavedLevel.follow(
                                asSaved(named, list), overrides.applyToKeys(named, first, side), sources.compendium()),
                        role)));
        for (String key : role.stays() ? List.of("next_phase", "object") : List.<String>of()) {
            Node value = given.get(key);
            if (value != null) {
                throw new BadInput(
                        value.place(),
                        key + " is only for enemies and allies. Move this creature under a fight's allies.");
            }
        }
        String name = Objects.requireNonNullElse(CreatureLoader.nameOf(given), first);
        String kind = given.get("saved") instanceof Fields saved && saved.get("kind") instanceof Word was
                ? was.text()
                : Objects.requireNonNullElse(start.monster(), name.replaceFirst("\\s+\\d+$", ""));
        UnaryOperator<Fields> finish = fields -> lastChange.apply(overrides.applyToItems(fields, first, side));
        if (!CreatureLoader.isBuild(given)) {
            Fields whole = finish.apply(given);
            StatBlock block = blocks.of(whole, kind);
            // A monster's written speed allows for its gear already.
            double gear = start.monster() == null
                            && whole.get("carrying") == null
                            && block.sheet().cr() == null
                    ? sources.compendium().weightOf(block.sheet())
                    : 0;
            Fields laden = gear == 0 ? whole : whole.with("carrying", String.valueOf(gear));
            return new Entry(name, role, laden, laden, gear == 0 ? block : blocks.of(laden, kind), node.place());
        }
        Fields whole = finish.apply(sources.compendium().build(given));
        noteWhatItLacks(name, given, whole);
        List<LevelsAhead.Gain> gains = role.stays() ? levelsAhead.of(name) : List.of();
        return new Entry(name, role, given, whole, blocks.ofBuild(given, whole, kind, finish, gains), node.place());
    }

    /** A creature of another edition than the usual says so, since it stays one when it is saved. */
    private CreatureLoader.Start start(Node node, String side) {
        CreatureLoader.Start start = sources.start(node);
        String name = CreatureLoader.nameOf(start.fields());
        Node changed = name == null ? null : overrides.valueOf(Edition.KEY, name, side);
        start = changed == null ? start : sources.start(node, changed);
        Edition edition = sources.compendium().of(start.fields()).edition();
        return edition.isUsual()
                ? start
                : new CreatureLoader.Start(start.fields().with(Edition.KEY, edition.name()), start.monster());
    }

    private void noteWhatItLacks(String name, Fields given, Fields whole) {
        List<String> unmet = sources.compendium().unmetPrerequisites(given, whole);
        if (!unmet.isEmpty()) {
            notes.add(name + " lacks " + String.join(", and ", unmet) + ". It is played as written.");
        }
        for (String feat : sources.compendium().featsWithNoEntry(given)) {
            if (!folder.names().mayName(Spelled.As.TRAIT, feat)) {
                notes.add(name + "'s feat " + Names.quote(feat)
                        + " is unknown, and does nothing. To define it, write features/" + feat
                        + ".yaml in the campaign folder; docs/heroes.md has an example.");
            }
        }
    }

    private Fields asSaved(Fields creature, List<Node> list) {
        Fields saved = FirstReleaseHero.beforeEditing(creature, list, sources.compendium());
        if (!saved.equals(creature)) {
            notes.add(CreatureLoader.nameOf(creature) + " was saved with the hit points of level "
                    + SavedLevel.number(saved, "level", 1)
                    + ", so they rise with its level. To keep them as written, take hp out of its grows.");
        }
        return saved;
    }

    private Fields withSideTactics(Fields creature, Role role) {
        Fields shared = sideTactics == null ? null : role.friendly() ? sideTactics.party() : sideTactics.enemies();
        return shared == null
                ? creature
                : Fields.empty(creature.place()).with("tactics", shared).overriddenBy(creature);
    }

    /** A lone number is a resource's maximum, unless that is known already: for slots, hit dice and what a build gives. */
    private Fields withSlotsLeft(Fields creature) {
        if (!(creature.get("resources") instanceof Fields written)) {
            return creature;
        }
        boolean anyLone = written.entries().stream().anyMatch(entry -> entry.value() instanceof Word);
        Node built = anyLone && CreatureLoader.isBuild(creature)
                ? sources.compendium().build(creature.without("resources")).get("resources")
                : null;
        Fields resources = written;
        for (Node.Entry entry : written.entries()) {
            String key = entry.name().key();
            boolean slot = key.matches("slot-[1-9]")
                    && (CreatureLoader.isBuild(creature)
                            || (creature.get("slots") instanceof Fields slots
                                    && slots.get(key.substring("slot-".length())) != null));
            boolean item = creature.get("items") instanceof Fields items && items.get(key) != null;
            if (entry.value() instanceof Word left
                    && (slot || item || key.equals(ResourceKind.HIT_DICE) || holds(built, key, left))) {
                resources = resources.with(
                        entry.name().text(), Fields.empty(left.place()).with("current", left));
            }
        }
        return creature.with("resources", resources);
    }

    /** Whether a build has a resource with room for so many. A number above that is a new maximum. */
    private static boolean holds(@Nullable Node resources, String key, Word amount) {
        return resources instanceof Fields all
                && all.get(key) instanceof Fields resource
                && resource.get("max") instanceof Word max
                && Binder.read(amount, Integer.class) <= Binder.read(max, Integer.class);
    }

    /** Names the creatures of entries that are on the scene together. Entries of one name are numbered as one group. */
    IdentityHashMap<Entry, List<Identity>> number(List<Entry> together) {
        Map<String, Integer> totals = new HashMap<>();
        together.forEach(
                entry -> totals.merge(Names.key(entry.name), entry.block.sheet().count(), Integer::sum));
        Map<String, Integer> counted = new HashMap<>();
        Set<String> taken = new HashSet<>();
        IdentityHashMap<Entry, List<Identity>> numbered = new IdentityHashMap<>();
        for (Entry entry : together) {
            String group = Names.key(entry.name);
            List<Identity> identities = new ArrayList<>();
            for (int i = 0; i < entry.block.sheet().count(); i++) {
                int number = counted.merge(group, 1, Integer::sum);
                String name = totals.getOrDefault(group, 1) == 1 ? entry.name : entry.name + " " + number;
                SavedSheet saved = entry.block.sheet().saved();
                String earlier = saved == null || !name.equals(entry.name) ? null : saved.group();
                identities.add(enroll(name, earlier == null ? group : Names.key(earlier), entry, taken));
            }
            boolean mixed = together.stream()
                    .anyMatch(other -> Names.key(other.name).equals(group)
                            && (other.role != entry.role || (entry.role.stays() && !other.equals(entry))));
            if (mixed
                    && together.stream()
                            .takeWhile(other -> !other.equals(entry))
                            .anyMatch(other -> Names.key(other.name).equals(group))) {
                mistakes.add(
                        entry.place,
                        "the name " + Names.quote(entry.name) + " is taken already. Give this creature another.");
            }
            numbered.put(entry, identities);
        }
        return numbered;
    }

    private Identity enroll(String name, String group, Entry entry, Set<String> taken) {
        String key = Names.key(name);
        Identity earlier = roster.get(key);
        if (everyone.size() == MOST_CREATURES) {
            throw new BadInput(entry.place, "the scenario is past the limit of " + MOST_CREATURES + " creatures.");
        }
        if (!taken.add(key)
                || (earlier != null && (earlier.role().stays() || earlier.role() != entry.role))
                || List.of("party", "enemies").contains(key)) {
            mistakes.add(
                    entry.place, "the name " + Names.quote(name) + " is taken already. Give this creature another.");
        }
        boolean pc = Objects.requireNonNullElse(entry.block.sheet().pc(), entry.role == Role.PARTY);
        Identity identity = new Identity(
                earlier == null ? name : earlier.name(),
                key,
                group,
                entry.role,
                pc,
                earlier == null ? roster.size() : earlier.slot(),
                entry.block,
                joinings.getOrDefault(entry, Set.of()));
        roster.putIfAbsent(key, identity);
        everyone.add(identity);
        names.put(key, name);
        return identity;
    }

    /** Those among some creatures whom a name means. If nobody, it is a mistake, unless its entry's count leaves it out. */
    List<Identity> find(Word name, List<Identity> among) {
        List<Identity> found = among.stream()
                .filter(creature -> creature.answersTo(name.key())
                        || (name.key().equals("party") && creature.role() == Role.PARTY)
                        || (name.key().equals("enemies") && creature.role() == Role.ENEMY))
                .toList();
        String group = name.key().replaceFirst("-\\d+$", "");
        boolean absent = entries.stream()
                .anyMatch(entry -> Names.key(entry.name).equals(group)
                        && (entry.block.sheet().count() == 0 || (hasCountSet(entry) && !group.equals(name.key()))));
        boolean faulty = anyFaulty
                && (names.containsKey(name.key())
                        || names.containsKey(group)
                        || name.key().equals("party"));
        if (found.isEmpty() && !absent && !faulty) {
            List<String> known =
                    among.stream().map(Identity::name).distinct().collect(Collectors.toCollection(ArrayList::new));
            known.add("party");
            mistakes.add(
                    name.place(),
                    everyone.stream().anyMatch(creature -> creature.answersTo(name.key()))
                            ? name.describe()
                                    + " is not on the scene at this point. Name one of the party, an npc, or a creature of this fight."
                            : Names.unknown("creature", name.text(), known));
        }
        return found;
    }

    /** Whether the call changed its count, which can leave a "Goblin 4" of the file with nobody to mean. */
    private static boolean hasCountSet(Entry entry) {
        Node count = entry.fields.get("count");
        return count != null && count.place().line() == 0;
    }

    /** Like {@link #find}, for a name that must mean one creature. */
    @Nullable
    Identity findOne(Word name, List<Identity> among) {
        List<Identity> found = find(name, among);
        if (found.stream().map(Identity::key).distinct().count() > 1) {
            mistakes.add(
                    name.place(),
                    name.describe() + " is several creatures. Name one, such as "
                            + Names.quote(found.get(0).name()) + ".");
        }
        return found.isEmpty() ? null : found.get(found.size() - 1);
    }

    /** Whether an entry couldn't be read, so that a name which means nobody may be no mistake of its own. */
    boolean anyFaulty() {
        return anyFaulty;
    }

    /** A later phase with its monster, file or class filled in. */
    Fields wholePhase(Node phase) {
        return sources.wholePhase(phase);
    }
}
