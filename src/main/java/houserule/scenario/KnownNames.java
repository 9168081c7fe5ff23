package houserule.scenario;

import static houserule.input.NameKind.CONDITION;
import static houserule.input.NameKind.EFFECT;
import static houserule.input.NameKind.GIVEN_CONDITION;
import static houserule.input.NameKind.INCLUDED_CONDITION;
import static houserule.input.NameKind.TRAIT;

import houserule.compendium.Compendium;
import houserule.game.Spelled.As;
import houserule.game.api.Conditions;
import houserule.game.block.ResourceKind;
import houserule.game.sheet.DamageType;
import houserule.game.sheet.EffectSheet;
import houserule.input.Binder;
import houserule.input.NameKind;
import houserule.input.Names;
import houserule.input.Node;
import houserule.rules.Content;
import houserule.rules.RuleNames;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the game, the rule files, some YAML and the compendium give a meaning to. Every command judges names by this.
 * The whole compendium is read only for a name that is found nowhere else.
 */
public final class KnownNames {
    private static final List<String> OF_THE_GAME = List.of("dead", "exhaustion");
    private static final List<String> TOPICS =
            List.of("magic", "spells", "sight", "hearing", "smell", "touch", "taste", "balance");

    private final WrittenNames names;
    private final RuleNames rules;
    private final Compendium compendium;
    private final NameIndex written = new NameIndex();
    private final NameIndex expected = new NameIndex();
    private @Nullable NameIndex entries;

    public KnownNames(WrittenNames names, RuleNames rules, Compendium compendium) {
        this.names = names;
        this.rules = rules;
        this.compendium = compendium;
        names.parts().forEach(part -> part.uses().forEach(written::add));
        names.expected().forEach(expected::add);
    }

    private NameIndex entries() {
        if (entries == null) {
            NameIndex index = new NameIndex();
            compendium.allNames().forEach(index::add);
            entries = index;
        }
        return entries;
    }

    /** What the names in rule files are checked against. */
    public Content content() {
        return new Content(this::anywhere, this::atHand);
    }

    private Set<String> anywhere(As as) {
        return switch (as) {
            case CONDITION -> new LazyKeys(this::isCondition, this::conditions);
            case NEW_CONDITION ->
                new LazyKeys(
                        key -> written.of(CONDITION).contains(key)
                                || isExpectedAs(key, CONDITION)
                                || isUsedAs(key, EFFECT),
                        () -> all(EFFECT));
            case TRAIT -> used(TRAIT);
            case SPELL ->
                new LazyKeys(key -> written.of(NameKind.NEW_ACTION).contains(key) || isSpell(key), this::spells);
            case ACTION -> new LazyKeys(this::isAction, this::actions);
            case RESOURCE -> new LazyKeys(this::isResource, this::resources);
            case COUNTER -> written.of(NameKind.COUNTER);
            case TOPIC ->
                new LazyKeys(
                        key -> plainTopics().contains(key)
                                || written.of(NameKind.GIVEN_TOPIC).contains(key)
                                || isAction(key)
                                || isCondition(key),
                        KnownNames::plainTopics);
            case CLASS -> union(keys(compendium.classNames()), written.of(NameKind.CLASS));
            case SPECIES -> union(keys(compendium.speciesNames()), written.of(NameKind.SPECIES));
            case SCHOOL -> union(NameCheck.SCHOOLS, written.of(NameKind.SCHOOL));
            case KIND, CREATURE ->
                new LazyKeys(
                        key -> creatures().contains(key)
                                || compendium.findMonster(key).isPresent(),
                        () -> union(creatures(), keys(compendium.monsterNames())));
            default -> Set.of();
        };
    }

    private Set<String> atHand(As as) {
        return switch (as) {
            case NEW_CONDITION -> union(union(written.of(EFFECT), written.of(CONDITION)), expected.of(CONDITION));
            case TRAIT -> written.of(TRAIT);
            case ACTION -> actionsAtHand();
            case RESOURCE -> resourcesAtHand();
            case TOPIC ->
                new LazyKeys(
                        key -> plainTopics().contains(key)
                                || written.of(NameKind.GIVEN_TOPIC).contains(key)
                                || written.of(EFFECT).contains(key)
                                || actionsAtHand().contains(key),
                        KnownNames::plainTopics);
            default -> anywhere(as);
        };
    }

    private Set<String> actionsAtHand() {
        return new LazyKeys(
                key -> written.of(NameKind.NEW_ACTION).contains(key)
                        || isSpell(key)
                        || compendium.findGear(key).isPresent(),
                () -> union(union(written.of(NameKind.NEW_ACTION), spells()), keys(compendium.gearNames())));
    }

    private Set<String> resourcesAtHand() {
        Set<String> own = union(union(written.of(NameKind.NEW_RESOURCE), written.of(NameKind.ITEM)), ownResources());
        return new LazyKeys(
                key -> own.contains(key) || actionsAtHand().contains(key), () -> union(own, actionsAtHand()));
    }

    private static List<String> ownResources() {
        return Stream.concat(
                        IntStream.rangeClosed(1, 9).mapToObj(level -> "slot-" + level),
                        Stream.of(ResourceKind.HIT_DICE))
                .toList();
    }

    private Set<String> used(NameKind kind) {
        return new LazyKeys(key -> isUsedAs(key, kind), () -> all(kind));
    }

    private boolean isAction(String key) {
        return actionsAtHand().contains(key) || isUsedAs(key, NameKind.NEW_ACTION);
    }

    private Set<String> actions() {
        return union(all(NameKind.NEW_ACTION), actionsAtHand());
    }

    private boolean isResource(String key) {
        return resourcesAtHand().contains(key)
                || isAction(key)
                || isUsedAs(key, NameKind.NEW_RESOURCE)
                || isUsedAs(key, NameKind.ITEM);
    }

    private Set<String> resources() {
        return union(union(all(NameKind.NEW_RESOURCE), all(NameKind.ITEM)), union(actions(), ownResources()));
    }

    private Set<String> creatures() {
        return keys(names.parts().stream()
                .flatMap(part -> Stream.ofNullable(part.owner()))
                .flatMap(block -> Stream.of(block.kindKey(), block.sheet().name()))
                .toList());
    }

    /** All that the text of a faulty file might have defined: any name that stands in it. */
    public static Content mentionedIn(String text) {
        String words = "-" + Names.key(text.replaceAll("[^\\p{L}\\p{N}'’]+", " ")) + "-";
        Set<String> keys = new LazyKeys(key -> words.contains("-" + key + "-"), Set::of);
        return new Content(as -> keys);
    }

    /** All that any of some contents holds. */
    public static Content joined(List<Content> contents) {
        return new Content(as -> joined(contents, content -> content.of(as)));
    }

    private static Set<String> joined(List<Content> contents, Function<Content, Set<String>> kind) {
        return new LazyKeys(
                key -> contents.stream().map(kind).anyMatch(keys -> keys.contains(key)),
                () -> keys(contents.stream().map(kind).flatMap(Set::stream).toList()));
    }

    public WrittenNames written() {
        return names;
    }

    Compendium compendium() {
        return compendium;
    }

    RuleNames rules() {
        return rules;
    }

    Set<String> written(NameKind kind) {
        return written.of(kind);
    }

    boolean isExpectedAs(String key, NameKind kind) {
        return expected.of(kind).contains(key);
    }

    boolean isUsedAs(String key, NameKind kind) {
        return written.of(kind).contains(key) || entries().of(kind).contains(key);
    }

    Set<String> all(NameKind kind) {
        return union(written.of(kind), entries().of(kind));
    }

    boolean isSpell(String key) {
        return compendium.findSpell(key).isPresent();
    }

    private Set<String> spells() {
        return keys(compendium.spellNames());
    }

    /** Whether the game or a rule gives or defines it. */
    boolean isRuleCondition(String key) {
        return OF_THE_GAME.contains(key) || rules.mayName(As.NEW_CONDITION, key);
    }

    Set<String> ruleConditions() {
        return union(OF_THE_GAME, rules.literals(As.NEW_CONDITION));
    }

    /** Whether a creature could come to have it. */
    boolean isCondition(String key) {
        return isRuleCondition(key)
                || Conditions.STATES.contains(key)
                || written.of(EFFECT).contains(key)
                || written.of(INCLUDED_CONDITION).contains(key)
                || (written.of(GIVEN_CONDITION).contains(key) && effectsOf(key).isEmpty())
                || entries().of(EFFECT).contains(key);
    }

    Set<String> conditions() {
        return union(ruleConditions(), all(EFFECT));
    }

    /** Whether anything would come of a condition that is a name and no more. */
    boolean isAskedAbout(String key) {
        return rules.mayName(As.CONDITION, key) || isUsedAs(key, CONDITION);
    }

    /** The effect of this name that a spell of this name spells out, or else that the YAML in hand does. */
    Node.@Nullable Fields spelledOut(String key) {
        Node.Fields ofSpell = compendium.ownEffectOf(key);
        return ofSpell != null || isRuleCondition(key) ? ofSpell : written.effect(key);
    }

    /** The spelled-out effects that a name stands for when it is given. Rules work names out, so any thread may ask. */
    public synchronized List<EffectSheet> givenEffects(String key) {
        return effectsOf(key).stream()
                .map(effect -> Binder.read(effect, EffectSheet.class))
                .toList();
    }

    /** What the DM gives by giving this name; nothing if that is just the condition of this name. */
    List<Node> effectsOf(String key) {
        Node.Fields own = spelledOut(key);
        if (own != null) {
            return List.of(own);
        }
        List<Node> ofSpell = compendium.effectsOf(key);
        boolean meansAnother = !ofSpell.isEmpty()
                && (written.of(EFFECT).contains(key)
                        || (isRuleCondition(key) && (isAskedAbout(key) || isExpectedAs(key, CONDITION))));
        return meansAnother ? List.of() : ofSpell;
    }

    /** Whether a rule or the game itself spends or gives it, whoever has it. */
    boolean isRuleResource(String key) {
        return key.startsWith("slot-")
                ? key.matches("slot-[1-9]")
                : key.equals(ResourceKind.HIT_DICE) || rules.mayName(As.RESOURCE, key);
    }

    Set<String> ruleResources() {
        List<String> slots = Stream.iterate(1, level -> level + 1)
                .limit(9)
                .map(level -> "slot-" + level)
                .toList();
        return union(union(slots, List.of(ResourceKind.HIT_DICE)), rules.suggestions(As.RESOURCE));
    }

    /** Whether the game, an action or a rule says that some roll is against it, or asks whether one is. */
    boolean isTopic(String key) {
        return plainTopics().contains(key)
                || isRuleCondition(key)
                || isSpell(key)
                || rules.topics().contains(key)
                || isCondition(key)
                || isUsedAs(key, NameKind.NEW_ACTION);
    }

    Set<String> topics() {
        return union(union(plainTopics(), rules.topics()), conditions());
    }

    private static Set<String> plainTopics() {
        return union(TOPICS, Arrays.stream(DamageType.values()).map(Names::key).toList());
    }

    static Set<String> keys(Collection<String> names) {
        return names.stream().map(Names::key).collect(Collectors.toCollection(TreeSet::new));
    }

    static Set<String> union(Collection<String> some, Collection<String> more) {
        Set<String> union = new TreeSet<>(some);
        union.addAll(more);
        return union;
    }
}
