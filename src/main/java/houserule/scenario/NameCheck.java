package houserule.scenario;

import static houserule.input.NameKind.CONDITION;
import static houserule.input.NameKind.COUNTER;
import static houserule.input.NameKind.EFFECT;
import static houserule.input.NameKind.GIVEN_TOPIC;
import static houserule.input.NameKind.INCLUDED_CONDITION;
import static houserule.input.NameKind.ITEM;
import static houserule.input.NameKind.NEW_RESOURCE;
import static houserule.input.NameKind.RESOURCE;
import static houserule.input.NameKind.TOPIC;
import static houserule.scenario.KnownNames.keys;
import static houserule.scenario.KnownNames.union;

import houserule.compendium.Compendium;
import houserule.game.Spelled.As;
import houserule.game.block.ResourceKind;
import houserule.game.block.StatBlock;
import houserule.game.sheet.Rolls;
import houserule.game.sheet.SavedSheet;
import houserule.game.sheet.Trait;
import houserule.input.Mistakes;
import houserule.input.NameKind;
import houserule.input.NameUse;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses each name that nothing defines or uses, by the kind that its key has. */
public final class NameCheck {
    static final List<String> SCHOOLS = List.of(
            "abjuration",
            "conjuration",
            "divination",
            "enchantment",
            "evocation",
            "illusion",
            "necromancy",
            "transmutation");

    private final KnownNames known;
    private final Compendium compendium;
    private final Set<String> gaps = new LinkedHashSet<>();

    /** Why a name won't do. One that is mistyped is a letter or two from a known one. */
    private record Fault(String message, boolean mistyped) {}

    public NameCheck(KnownNames known) {
        this.known = known;
        compendium = known.compendium();
    }

    /** Gives what creatures have that is no mistake, but that nothing plays. */
    public List<String> check(WrittenNames names, Mistakes mistakes) {
        return check(names, Compendium::isShipped, mistakes);
    }

    /** @param trusted places whose names needn't be checked again */
    List<String> check(WrittenNames names, Predicate<Place> trusted, Mistakes mistakes) {
        for (WrittenNames.Part part : names.parts()) {
            part.uses().stream()
                    .filter(use -> !trusted.test(use.word().place()))
                    .forEach(use -> check(use, part.owner(), mistakes));
        }
        names.expected().forEach(use -> check(use, null, mistakes));
        return List.copyOf(gaps);
    }

    private void check(NameUse use, @Nullable StatBlock owner, Mistakes mistakes) {
        Fault fault = mistakes.attempt(use.word().place(), () -> fault(use, owner));
        if (fault == null) {
            return;
        }
        // A saved hero outlives the rules and the enemies that gave it things.
        if (owner != null && owner.sheet().resumed() && (!fault.mistyped() || wasSavedWith(owner, use))) {
            if (use.kind() != NameKind.TRAIT) {
                gaps.add(owner.sheet().name() + ": " + use.word().text() + " (nothing here uses it)");
            }
        } else {
            mistakes.add(use.word().place(), fault.message());
        }
    }

    private static boolean wasSavedWith(StatBlock owner, NameUse use) {
        SavedSheet saved = owner.sheet().saved();
        return saved != null && saved.had(use.key());
    }

    private @Nullable Fault fault(NameUse use, @Nullable StatBlock owner) {
        String key = use.key();
        return switch (use.kind()) {
            case TEXT, LOOKED_UP, NEW_ACTION -> null;
            case OWN_ACTION ->
                owner == null || actionsOf(owner).contains(key)
                        ? null
                        : unknown("attack or action", use, actionsOf(owner), "Give the creature it.");
            case EFFECT, INCLUDED_CONDITION -> NameIndex.spellsOut(use) ? null : effect(use);
            case GIVEN_CONDITION -> given(use, owner);
            case CONDITION ->
                known.isCondition(key) || isOfShippedEntry(key)
                        ? null
                        : unknown("condition", use, union(known.conditions(), use.alternatives()), "Nothing gives it.");
            case COUNTER -> counter(use);
            case NEW_RESOURCE, ITEM -> stock(use, owner);
            case RESOURCE -> resource(use);
            case TRAIT -> trait(use, owner);
            case GIVEN_TOPIC ->
                topic(use, known.written(TOPIC), "No effect or rule asks about such a roll. Remove it.");
            case TOPIC -> topic(use, known.written(GIVEN_TOPIC), "No action, step or rule calls for such a roll.");
            case SCHOOL -> slip("school", use, SCHOOLS);
            case SPECIES ->
                compendium.findSpecies(key).isPresent() ? null : slip("species", use, compendium.speciesNames());
            case CLASS -> compendium.findClass(key).isPresent() ? null : slip("class", use, compendium.classNames());
        };
    }

    /** The program's own entries cure and ward off a few things that only a DM gives. */
    private boolean isOfShippedEntry(String key) {
        return compendium.allNames().stream()
                .anyMatch(use -> use.kind() == CONDITION
                        && use.key().equals(key)
                        && Compendium.isShipped(use.word().place()));
    }

    /** A spell's own effect has been put in place of its bare name by now, wherever it can be. */
    private @Nullable Fault effect(NameUse use) {
        Node.Fields whole = known.spelledOut(use.key());
        if (whole != null) {
            return use.kind() == EFFECT && compendium.ownEffectOf(use.key()) != null
                    ? null
                    : new Fault(
                            use.word().describe() + " is spelled out at " + whole.place()
                                    + ", and its name alone brings none of that here. Spell it out here too.",
                            false);
        }
        return known.isRuleCondition(use.key()) ? null : label(use, known.isExpectedAs(use.key(), CONDITION));
    }

    private @Nullable Fault given(NameUse use, @Nullable StatBlock owner) {
        String key = use.key();
        boolean isMark = use.beside().get("mark") != null;
        boolean saved = owner != null
                && owner.sheet().resumed()
                && (isMark || (use.beside().entries().size() > 1 && wasSavedWith(owner, use)));
        if (saved || use.beside().get("effect") != null || use.beside().get("form") != null) {
            return null;
        } else if (use.beside().get("temp_hp") == null
                && !known.isRuleCondition(key)
                && compendium
                        .findSpell(key)
                        .filter(spell -> spell.get("temp_hp") != null)
                        .isPresent()) {
            return new Fault(
                    use.word().describe()
                            + " is a spell whose hit points are rolled. Have someone cast it, or give temp_hp.",
                    false);
        }
        if (known.isRuleCondition(key)
                || !known.effectsOf(key).isEmpty()
                || known.written(EFFECT).contains(key)) {
            return null;
        }
        return isMark ? slip("condition", use, known.ruleConditions()) : label(use, false);
    }

    /** A condition that is only a name means something if a rule or another key asks about it. */
    private @Nullable Fault label(NameUse use, boolean expected) {
        boolean meant = known.rules().literals(As.CONDITION).contains(use.key()) || known.isSpell(use.key());
        Fault slip = meant ? null : slip("condition", use, known.ruleConditions());
        if (slip != null || expected || known.isAskedAbout(use.key())) {
            return slip;
        } else if (known.isSpell(use.key())) {
            return new Fault(
                    use.word().describe() + " is a spell, and no condition has its name. Have someone cast it.", false);
        }
        Set<String> others = known.conditions();
        others.remove(use.key());
        return unknown(
                "condition",
                use,
                others,
                "No rule defines it or asks about it. Spell out what it does, as in {name: " + use.key()
                        + ", ac: -2}, in an action or under effects.");
    }

    private @Nullable Fault counter(NameUse use) {
        String key = use.key();
        return known.rules().mayName(As.COUNTER, key)
                ? mistypedCreature(use)
                : unlessWatched(
                        known.isExpectedAs(key, COUNTER)
                                && known.written(COUNTER).contains(key),
                        unknown("counter", use, known.rules().suggestions(As.COUNTER), "No rule counts it."));
    }

    /** A rule may keep a counter for each creature or kind of creature, under a name that ends with that one's. */
    private @Nullable Fault mistypedCreature(NameUse counter) {
        String key = counter.key();
        String rest = known.rules().suggestions(As.COUNTER).contains(key)
                ? ""
                : known.rules().workedOutPart(As.COUNTER, key).orElse("");
        if (rest.chars().noneMatch(Character::isLetter)
                || compendium.findMonster(rest).isPresent()) {
            return null;
        }
        String start = key.substring(0, key.length() - rest.length());
        Set<String> creatures = known.written().parts().stream()
                .map(WrittenNames.Part::owner)
                .filter(Objects::nonNull)
                .flatMap(block ->
                        Stream.of(block.kindKey(), Names.key(block.sheet().name())))
                .collect(Collectors.toCollection(TreeSet::new));
        return Names.mistyped(rest, creatures)
                .map(meant -> new Fault(Names.unknown("counter", counter.word().text(), List.of(start + meant)), true))
                .orElse(null);
    }

    /** What a scenario both gives and looks at is its own business, unless both have the same slip. */
    private static @Nullable Fault unlessWatched(boolean watched, Fault fault) {
        return watched && !fault.mistyped() ? null : fault;
    }

    private @Nullable Fault resource(NameUse use) {
        Set<String> given =
                union(union(known.written(NEW_RESOURCE), known.written(ITEM)), known.written(NameKind.NEW_ACTION));
        return given.contains(use.key())
                        || known.isRuleResource(use.key())
                        || known.isSpell(use.key())
                        || known.isUsedAs(use.key(), NEW_RESOURCE)
                        || known.isUsedAs(use.key(), ITEM)
                ? null
                : unknown("resource", use, union(given, known.ruleResources()), "Nothing has it.");
    }

    private @Nullable Fault stock(NameUse use, @Nullable StatBlock owner) {
        String key = use.key();
        Set<String> spent = owner == null ? known.all(RESOURCE) : spentBy(owner);
        boolean isItem = use.kind() == ITEM;
        if (isItem && comesBack(use) && compendium.findGear(key).isEmpty()) {
            return new Fault(use.word().describe() + " is a resource, not an item. Move it under resources.", true);
        } else if (spent.contains(key)
                || (use.beside().get("resources") instanceof Node.Fields all
                        && all.get(key) instanceof Node.Fields own
                        && own.get("casts") != null)
                || (owner == null && known.isUsedAs(key, NameKind.NEW_ACTION))
                || (!isItem && use.beside().get("items") instanceof Node.Fields items && items.get(key) != null)) {
            return null;
        } else if (compendium.findGear(key).isPresent() && (isItem || !comesBack(use))) {
            if (isItem && owner != null && !owner.sheet().readyMade() && !known.isRuleResource(key)) {
                gaps.add(owner.sheet().name() + ": " + use.word().text() + " (it is only counted)");
            }
            return isItem
                    ? null
                    : new Fault(use.word().describe() + " is an item, not a resource. Move it under items.", false);
        } else if (known.isRuleResource(key) || (owner == null && (known.isSpell(key) || isSlotOrSchool(use)))) {
            return null;
        }
        Set<String> others = union(spent, known.ruleResources());
        Stream.ofNullable(owner)
                .flatMap(block -> block.repertoire().resources().stream())
                .map(ResourceKind::key)
                .filter(own -> !own.equals(key))
                .forEach(others::add);
        return unlessWatched(
                known.isExpectedAs(key, RESOURCE),
                unknown(
                        isItem ? "item" : "resource",
                        use,
                        isItem ? union(others, keys(compendium.gearNames())) : others,
                        "No action or rule spends it. Remove it, or list it under not_simulated."));
    }

    /** Whether what is written as an item is a slot, hit dice, or a resource that its class gives. */
    private static boolean comesBack(NameUse item) {
        return item.key().matches("slot-[1-9]|" + ResourceKind.HIT_DICE)
                || (item.beside().get("resources") instanceof Node.Fields all
                        && all.get(item.key()) instanceof Node.Fields resource
                        && resource.get("max") instanceof Node.Word max
                        && Compendium.isShipped(max.place()));
    }

    private static boolean isSlotOrSchool(NameUse use) {
        return use.beside().get("resources") instanceof Node.Fields all
                && all.get(use.key()) instanceof Node.Fields resource
                && (resource.get("slot_level") != null || resource.get("school") != null);
    }

    /** With what its class spends at any level, so that one file serves a sweep over levels. */
    private Set<String> spentBy(StatBlock owner) {
        Set<String> spent = new TreeSet<>();
        levels(owner).forEach(block -> {
            block.repertoire()
                    .everything()
                    .forEach(action -> spent.addAll(action.price().resources().keySet()));
            // A weapon's trait spends the charges that bear the weapon's name.
            block.traits().stream()
                    .map(Trait::attack)
                    .filter(Objects::nonNull)
                    .map(Names::key)
                    .forEach(spent::add);
            block.repertoire().resources().stream()
                    .filter(kind -> kind.slotLevel() > 0 || kind.school())
                    .forEach(kind -> spent.add(kind.key()));
        });
        String calling = owner.sheet().characterClass();
        Stream.ofNullable(calling)
                .flatMap(name -> compendium.findClass(name).stream())
                .flatMap(entry -> Compendium.namesInLayer(entry).stream())
                .filter(use -> use.kind() == RESOURCE)
                .forEach(use -> spent.add(use.key()));
        return spent;
    }

    private static Set<String> actionsOf(StatBlock owner) {
        Set<String> names = new TreeSet<>();
        levels(owner).forEach(block -> names.addAll(block.repertoire().names()));
        return names;
    }

    private static Stream<StatBlock> levels(StatBlock first) {
        return first.withLaterLevels().stream();
    }

    /** One that is like no known name, and is no other kind of thing, is the DM's own. Results list it as not simulated. */
    private @Nullable Fault trait(NameUse use, @Nullable StatBlock owner) {
        String key = use.key();
        if (known.rules().mayName(As.TRAIT, key)) {
            return null;
        }
        String misplaced = otherThanATrait(key);
        if (misplaced != null) {
            return new Fault(
                    use.word().describe() + " is " + misplaced + ".",
                    compendium.findFeature(key).isPresent());
        }
        Fault fault = unknown(
                "trait or feat",
                use,
                union(known.rules().literals(As.TRAIT), keys(compendium.featureNames())),
                "No rule plays it.");
        if (fault.mistyped() || Compendium.isShipped(use.word().place())) {
            return fault;
        } else if (owner == null) {
            gaps.add(use.word().place() + ": " + use.word().text() + " (no rule has this trait)");
        }
        return null;
    }

    private @Nullable String otherThanATrait(String key) {
        if (compendium.findFeature(key).isPresent()) {
            return "a feat or a style, not a trait. Move it under a class's feats";
        } else if (compendium.findGear(key).isPresent()) {
            return "an item, not a trait or feat. Move it under gear";
        } else if (compendium.findSpecies(key).isPresent()) {
            return "a species, not a trait or feat. Move it under species";
        } else if (!compendium.effectsOf(key).isEmpty()) {
            return "a spell, not a trait or feat. Move it under spells, or under conditions if it is always on";
        }
        return known.ruleConditions().contains(key)
                ? "a condition, not a trait or feat. Move it under conditions"
                : null;
    }

    /** @param otherSide the topics of the steps, for an effect's, and the reverse */
    private @Nullable Fault topic(NameUse use, Set<String> otherSide, String advice) {
        String key = Rolls.topic(use.key());
        return known.isTopic(key) || isAskedByEntry(use, key)
                ? null
                : unlessWatched(
                        otherSide.stream().map(Rolls::topic).anyMatch(key::equals),
                        unknown("subject of a roll", use, union(known.topics(), without(otherSide, key)), advice));
    }

    private boolean isAskedByEntry(NameUse use, String key) {
        return use.kind() == GIVEN_TOPIC && !known.written(TOPIC).contains(key) && known.isUsedAs(key, TOPIC);
    }

    private static Set<String> without(Set<String> names, String key) {
        Set<String> rest = new TreeSet<>(names);
        rest.remove(key);
        return rest;
    }

    private static Fault unknown(String what, NameUse use, Collection<String> others, String advice) {
        Fault slip = slip(what, use, others);
        return slip != null ? slip : new Fault(Names.unknown(what, use.word().text(), others) + " " + advice, false);
    }

    private static @Nullable Fault slip(String what, NameUse use, Collection<String> others) {
        return Names.slip(what, use.word().text(), others)
                .map(message -> new Fault(message, true))
                .orElse(null);
    }
}
