package houserule.scenario;

import houserule.dice.ForcedRoll;
import houserule.dice.ForcedRolls;
import houserule.game.block.Identity;
import houserule.game.block.Role;
import houserule.game.sheet.Time;
import houserule.input.BadInput;
import houserule.input.Binder;
import houserule.input.Mistakes;
import houserule.input.NameKind;
import houserule.input.NameUse;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.rules.DeclaredStep;
import houserule.rules.PreparedStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's steps: the base game's, and those that rule files bring. */
final class StepReader {
    static final long MOST_STEPS = 1_000_000;

    private final CreatureReader creatures;
    private final List<Identity> party;
    private final Map<String, DeclaredStep> declared;
    private final List<String> inPlay;
    private final Overrides overrides;
    private final Mistakes mistakes;
    private final List<FightStep> fights = new ArrayList<>();
    private final List<PlannedStep> all = new ArrayList<>();
    /** Names that may be of creatures in later fights, so that they are checked last. */
    private final List<Word> anyCreature = new ArrayList<>();

    private final List<Node> fightsAsRead = new ArrayList<>();

    /** By the index of the fight that asks for each. */
    private final Map<Integer, PlannedStep> restsBefore = new HashMap<>();

    StepReader(
            CreatureReader creatures,
            List<Identity> party,
            Map<String, DeclaredStep> declared,
            List<String> inPlay,
            Overrides overrides,
            Mistakes mistakes) {
        this.creatures = creatures;
        this.party = party;
        this.declared = declared;
        this.inPlay = inPlay;
        this.overrides = overrides;
        this.mistakes = mistakes;
    }

    List<FightStep> fights() {
        return fights;
    }

    /** Every step, nested ones too. */
    List<PlannedStep> all() {
        return all;
    }

    List<Node> fightsAsRead() {
        return fightsAsRead;
    }

    List<PlannedStep> readAll(List<Node> nodes, List<ForcedRoll> firstRolls) {
        List<PlannedStep> steps = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            steps.addAll(read(List.of(nodes.get(i)), i + 1));
        }
        noteRollers(firstRolls);
        anyCreature.forEach(name -> creatures.find(name, creatures.everyone()));
        if (length(steps) > MOST_STEPS) {
            mistakes.add(
                    steps.get(0).place(),
                    "with its repeats, the scenario is past the limit of " + MOST_STEPS + " steps.");
        }
        return steps;
    }

    private static double length(List<PlannedStep> steps) {
        return steps.stream()
                .map(PlannedStep::directive)
                .mapToDouble(directive -> {
                    if (directive instanceof Directive.Loop loop) {
                        return 1 + (loop.until() == null ? loop.times() : 1) * length(loop.steps());
                    }
                    return directive instanceof Directive.Hazard hazard ? 1 + length(hazard.steps()) : 1;
                })
                .sum();
    }

    private List<PlannedStep> read(List<Node> nodes, int number) {
        List<PlannedStep> steps = new ArrayList<>();
        for (Node node : nodes) {
            mistakes.check(node.place(), () -> {
                PlannedStep step = read(node, number);
                PlannedStep rest = step.directive() instanceof FightStep fight ? restsBefore.get(fight.index()) : null;
                List<PlannedStep> read = rest == null ? List.of(step) : List.of(rest, step);
                steps.addAll(read);
                all.addAll(read);
            });
        }
        return steps;
    }

    private PlannedStep read(Node node, int number) {
        if (node instanceof Word word) {
            throw new BadInput(
                    word.place(),
                    word.describe()
                            + " is not a step. Write its name, a colon and its fields, as in \"- wait: 1 hour\".");
        }
        List<Node.Entry> entries = node.asFields().without("rolls").entries();
        if (entries.size() != 1) {
            String extra = entries.isEmpty()
                    ? "this step has no name."
                    : "a step has one name, and maybe rolls, but this has "
                            + entries.get(0).name().describe() + " and "
                            + entries.get(1).name().describe() + ".";
            throw new BadInput(
                    entries.isEmpty() ? node.place() : entries.get(1).name().place(),
                    extra + " Start each step with \"- \", and indent its fields under its name.");
        }
        Word name = entries.get(0).name();
        Node value = entries.get(0).value();
        List<ForcedRoll> rolls = new ArrayList<>(forced(node.asFields().get("rolls")));
        if (value instanceof Fields fields && !name.key().equals("expect")) {
            rolls.addAll(forced(fields.get("rolls")));
            value = fields.without("rolls");
        }
        Directive directive = directive(name, value, number);
        if (directive instanceof Directive.ForEach each) {
            if (each.who().isEmpty()) {
                throw new BadInput(name.place(), "\"who\" is missing. Name a creature, or party.");
            }
            each.who().forEach(who -> checkTaker(creatures.find(who, creatures.everyone()), each));
        }
        String kind = name.key().replace('-', ' ');
        boolean plain = directive instanceof Directive.ForEach
                || directive instanceof Directive.TakeRest
                || directive instanceof Directive.PassTime;
        String title = directive instanceof FightStep fight
                ? kind + ": " + fight.title()
                : plain ? kind + ": " + inline(value) : kind;
        return new PlannedStep(number, name.place(), title, List.copyOf(rolls), directive);
    }

    private static String inline(Node value) {
        if (value instanceof Fields fields) {
            return fields.entries().stream()
                    .map(entry -> (entry.name().key().equals("who")
                                    ? ""
                                    : entry.name().text() + " ")
                            + inline(entry.value()))
                    .collect(Collectors.joining(", "));
        }
        return value instanceof Word word
                ? word.text()
                : value.asList().stream().map(StepReader::inline).collect(Collectors.joining(" and "));
    }

    private List<ForcedRoll> forced(@Nullable Node node) {
        ForcedRolls rolls =
                node == null ? null : mistakes.attempt(node.place(), () -> Binder.read(node, ForcedRolls.class));
        return noteRollers(rolls == null ? List.of() : rolls.all());
    }

    private List<ForcedRoll> noteRollers(List<ForcedRoll> rolls) {
        rolls.stream()
                .filter(roll -> roll.roller() != null)
                .forEach(roll -> anyCreature.add(new Word(String.valueOf(roll.roller()), roll.place())));
        return rolls;
    }

    private void checkTaker(List<Identity> takers, Directive.ForEach step) {
        if (step instanceof Directive.Cast cast) {
            takers.forEach(caster -> mistakes.check(
                    cast.spell().place(),
                    () -> KnownActions.require(caster.name(), caster.block(), cast.spell(), cast.option())));
            cast.target().forEach(target -> creatures.find(target, creatures.everyone()));
        }
    }

    private Directive directive(Word name, Node value, int number) {
        StepKind kind = Arrays.stream(StepKind.values())
                .filter(each -> Names.key(each).equals(name.key()))
                .findFirst()
                .orElse(null);
        if (kind == null) {
            return declared(name, value);
        } else if (declared.containsKey(name.key())) {
            throw new BadInput(
                    name.place(),
                    name.describe() + " is a step of the base game, but the rule "
                            + declared.get(name.key()).rule()
                            + " declares it too. Give that rule's step another name.");
        }
        return switch (kind) {
            case FIGHT -> fight(value, number);
            case WAIT, TRAVEL -> new Directive.PassTime(Binder.read(value, Time.class), kind == StepKind.TRAVEL);
            case HAZARD -> new Directive.Hazard(read(value.asList(), number));
            case EXPECT -> expect(value);
            case REPEAT -> {
                Directive.LoopSheet loop = Binder.read(value, Directive.LoopSheet.class);
                List<PlannedStep> steps = read(loop.steps(), number);
                yield new Directive.Loop(
                        steps,
                        Objects.requireNonNullElse(loop.times(), Directive.LoopSheet.MOST_UNTIL),
                        loop.until() == null ? null : expect(loop.until()));
            }
            default -> {
                Directive directive = (Directive) Binder.read(value, kind.form());
                creatures.names().add(NameUse.allIn(value, kind.form()));
                yield directive;
            }
        };
    }

    private FightStep fight(Node value, int number) {
        Fields fields = overrides.applyToKeys(value.asFields(), "fight", "fight-" + (fightsAsRead.size() + 1));
        fightsAsRead.add(fields);
        FightSheet sheet = mistakes.attempt(value.place(), () -> Binder.read(fields, FightSheet.class));
        if (sheet == null) {
            // Its creatures are still read, for their own mistakes and so that later steps may name them.
            Node enemies = fields.get("enemies");
            creatures.number(creatures.read(
                    enemies == null ? List.of() : enemies.asList(), Role.ENEMY, UnaryOperator.identity()));
            throw new BadInput(List.of());
        }
        creatures.names().add(NameUse.allIn(fields, FightSheet.class));
        FightStep fight = new FightReader(sheet, party, creatures, mistakes)
                .read(fights.size(), number, nodes -> read(nodes, number));
        fights.add(fight);
        if (sheet.restBefore() != null && sheet.immediately()) {
            mistakes.add(
                    Objects.requireNonNull(fields.get("rest_before")).place(),
                    "a fight that follows immediately has no rest before it. Keep one of the two.");
        } else if (sheet.restBefore() != null) {
            restsBefore.put(
                    fight.index(),
                    new PlannedStep(
                            number,
                            value.place(),
                            "rest: " + Names.key(sheet.restBefore()),
                            List.of(),
                            new Directive.TakeRest(sheet.restBefore(), null, null)));
        }
        return fight;
    }

    private Directive.Expect expect(Node value) {
        Directive.Expect expect = Binder.read(value, Directive.Expect.class);
        for (Node.Entry state : value.asFields().entries()) {
            creatures.find(state.name(), creatures.everyone());
            creatures.names().addExpected(NameUse.allIn(state.value(), ExpectedState.class));
        }
        return expect;
    }

    private Directive declared(Word name, Node value) {
        DeclaredStep step = declared.get(name.key());
        if (step == null) {
            List<String> known = Stream.concat(
                            Arrays.stream(StepKind.values()).map(StepKind::keyword),
                            declared.values().stream().map(DeclaredStep::name))
                    .toList();
            throw new BadInput(
                    name.place(),
                    Names.unknown("step", name.text(), known)
                            + (Names.closest(name.text(), known).isEmpty()
                                    ? " No file in the rules folder declares it."
                                    : ""));
        }
        Fields fields = value instanceof Fields given
                ? given
                : Fields.empty(value.place()).with("who", value);
        Node who = fields.get("who");
        PreparedStep prepared = step.prepare(fields.without("who"));
        anyCreature.addAll(prepared.creatures());
        creatures
                .names()
                .add(prepared.conditions().stream()
                        .map(word -> new NameUse(NameKind.CONDITION, word))
                        .toList());
        boolean plays = step.isBaseGame() || inPlay.contains(step.rule());
        return new Directive.Declared(
                who == null
                        ? List.of()
                        : who.asList().stream().map(Node::asWord).toList(),
                step.name(),
                step.rule(),
                plays ? prepared : null);
    }
}
