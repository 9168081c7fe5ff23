package houserule.rules.vocabulary;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Timing.Stage;
import houserule.game.api.Action;
import houserule.game.api.Blow;
import houserule.game.api.Creature;
import houserule.game.api.D20Roll;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that a rule can get hold of at an event.
 *
 * @param path how a condition reaches it, such as {@code roll.action}; empty for the event itself
 * @param stage how far it has come, if it is a roll or a blow and that is known
 * @param mayBeAbsent whether it, or something on the way to it, can be null
 */
public record Thing(
        Moment moment,
        String path,
        Class<?> type,
        String meaning,
        @Nullable Stage stage,
        boolean mayBeAbsent) {
    private static final List<Class<?>> STAGED = List.of(D20Roll.class, Blow.class);

    /** The methods that tell something of it here. Those whose answer is certain are left out. */
    public List<Method> reads() {
        Set<String> certain = moment.certainties().stream()
                .filter(certainty -> certainty.lowest() == certainty.highest())
                .map(Certainty::path)
                .collect(Collectors.toSet());
        return usable().filter(method -> Published.does(method) == Does.LOOKS && !certain.contains(pathOf(method)))
                .toList();
    }

    /** Those of its changes that only an unsettled roll or blow has. */
    List<Method> changesOfOutcome() {
        return changes().stream()
                .filter(method -> stage == null
                        || Published.annotation(method, Timing.While.class).isPresent())
                .toList();
    }

    /** The methods that change it, or have it act, to some effect here. */
    public List<Method> changes() {
        return usable().filter(method -> Published.does(method) != Does.LOOKS).toList();
    }

    private Stream<Method> usable() {
        return Published.methods(type).stream()
                .filter(method -> objection(method).isEmpty());
    }

    /** The creatures, rolls, blows and actions that it names. A creature's own lead too far afield. */
    List<Thing> parts() {
        return type == Creature.class
                ? List.of()
                : reads().stream()
                        .filter(method -> method.getParameterCount() == 0)
                        .filter(method -> isStaged(method.getReturnType())
                                || method.getReturnType() == Creature.class
                                || method.getReturnType() == Action.class)
                        .map(this::through)
                        .toList();
    }

    /** What a word reads of it, such as {@code pc} or {@code isPc}. */
    public Optional<Thing> member(String word) {
        return Published.methods(type).stream()
                .filter(method -> method.getParameterCount() == 0)
                .filter(method -> method.getName().equals(word)
                        || Published.property(method).equals(word))
                .findFirst()
                .map(this::through);
    }

    /** What one of its methods gives. */
    public Thing through(Method method) {
        Class<?> gives = method.getReturnType();
        Optional<Stage> declared = Published.annotation(method, Timing.Is.class).map(Timing.Is::value);
        if (stage != null && gives.isAssignableFrom(type) && isStaged(gives)) {
            return new Thing(moment, path, type, meaning, stage == Stage.AHEAD ? declared.orElse(stage) : stage, false);
        }
        return new Thing(
                moment,
                pathOf(method),
                gives,
                Published.meaning(method).orElse(""),
                isStaged(gives) ? declared.orElse(Stage.SETTLED) : null,
                mayBeAbsent || Published.mayGiveNull(method));
    }

    private String pathOf(Method method) {
        return (path.isEmpty() ? "" : path + ".")
                + (method.getParameterCount() == 0 ? Published.property(method) : method.getName() + "(...)");
    }

    private static boolean isStaged(Class<?> type) {
        return STAGED.stream().anyMatch(staged -> staged.isAssignableFrom(type));
    }

    /** Why a method of it can't do here what it says, and what to write instead. */
    public Optional<String> objection(Method method) {
        if (moment.isQuestion() && Published.does(method) == Does.ACTS) {
            return Optional.of(moment.name() + " is a question, which a rule may only answer.");
        }
        if (path.isEmpty() && stage == Stage.AHEAD && through(method).stage() == Stage.OPEN) {
            return Optional.of("the game makes this roll itself, once its rules have fired. To see the d20, wait for "
                    + eventsWith(Stage.OPEN) + ".");
        }
        return wrongStage(method).or(() -> wrongPeriod(method)).or(() -> dead(method));
    }

    private Optional<String> wrongStage(Method method) {
        Timing.While works = Published.annotation(method, Timing.While.class).orElse(null);
        if (works == null || stage == null || List.of(works.value()).contains(stage)) {
            return Optional.empty();
        }
        boolean early = stage.compareTo(works.value()[0]) < 0;
        String why;
        if (early) {
            why = "the d20 isn't rolled yet";
        } else if (type == Blow.class) {
            why = "the damage has been dealt";
        } else {
            why = stage == Stage.OPEN ? "the d20 has been rolled" : "the roll is settled";
        }
        String word = Published.does(method) == Does.LOOKS ? Published.property(method) : method.getName() + "()";
        String remedy;
        if (path.contains("(")) {
            remedy = early
                    ? "Put roll() before it."
                    : "Begin with startSave or startCheck, and end with roll(): startSave(WIS, 12, \"fear\").advantage().roll().";
        } else {
            remedy = "Wait for " + eventsWith(works.value()[early ? 0 : works.value().length - 1]) + " instead.";
        }
        return Optional.of(word + " comes too " + (early ? "early" : "late")
                + (path.contains("(") ? "" : " at " + moment.name()) + ": " + why + ". " + remedy
                + (works.instead().isEmpty() || early ? "" : " " + works.instead()));
    }

    /** The events at which a thing like this one has a stage. */
    private String eventsWith(Stage wanted) {
        List<String> events = Moment.all().stream()
                .filter(other -> other.itself().stage == wanted
                        ? other.event() == type
                        : Published.methods(other.event()).stream()
                                .filter(method ->
                                        method.getParameterCount() == 0 && Published.does(method) == Does.LOOKS)
                                .map(other.itself()::through)
                                .anyMatch(thing -> thing.stage == wanted
                                        && (type.isAssignableFrom(thing.type) || thing.type.isAssignableFrom(type))))
                .map(Moment::name)
                .toList();
        return events.isEmpty() ? type.getSimpleName() : String.join(" or ", events);
    }

    private Optional<String> wrongPeriod(Method method) {
        if (Published.annotation(method, Timing.ForThisTurn.class).isPresent()
                && !moment.periods().contains(Period.TURN)) {
            return Optional.of(method.getName() + "() does nothing at " + moment.name()
                    + ": what it gives is wiped out when a turn starts or ends. Wait for TurnStarted instead."
                    + " For a whole further turn, answer TurnOrder with addTurn.");
        }
        return Published.annotation(method, Timing.During.class)
                .filter(during -> during.value().length > 0
                        ? Collections.disjoint(List.of(during.value()), moment.periods())
                        : List.of(during.allBut()).containsAll(moment.periods()))
                .map(during -> method.getName()
                        + (Published.does(method) == Does.LOOKS ? "() finds nobody at " : "() does nothing at ")
                        + moment.name() + ". " + during.instead());
    }

    private Optional<String> dead(Method method) {
        return Published.annotation(method, Timing.Living.class).isEmpty()
                ? Optional.empty()
                : moment.certainties().stream()
                        .filter(certainty -> certainty.written().equals(path + ".dead"))
                        .findFirst()
                        .map(certainty -> method.getName() + "() does nothing at " + moment.name()
                                + ": the creature is dead. Call revive() first. " + certainty.instead());
    }
}
