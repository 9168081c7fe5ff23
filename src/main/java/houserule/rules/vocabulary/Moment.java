package houserule.rules.vocabulary;

import houserule.game.Timing;
import houserule.game.Timing.Period;
import houserule.game.Vocabulary;
import houserule.game.api.Game;
import houserule.game.api.Question;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An event as a rule meets it: the things that are there, and what can be read and changed of each. */
public record Moment(Class<?> event) {
    private static final Set<Period> USUAL = EnumSet.of(Period.OUTSIDE_FIGHTS, Period.TURN);

    /** Every event and question that happens under its own name, by name. */
    public static List<Moment> all() {
        return Published.byName().values().stream()
                .filter(type -> Published.isEvent(type) && !Modifier.isAbstract(type.getModifiers()))
                .map(Moment::new)
                .toList();
    }

    /** Also those that stand for several, such as {@code D20Roll}. */
    public static Optional<Moment> named(String name) {
        return Optional.ofNullable(Published.byName().get(name))
                .filter(Published::isEvent)
                .map(Moment::new);
    }

    public String name() {
        return event.getSimpleName();
    }

    public String meaning() {
        Vocabulary meaning = event.getAnnotation(Vocabulary.class);
        return meaning == null ? "" : meaning.value();
    }

    /** Whether a rule may only answer, and not act. */
    public boolean isQuestion() {
        return Question.class.isAssignableFrom(event);
    }

    public Set<Period> periods() {
        Timing.Comes comes = event.getAnnotation(Timing.Comes.class);
        return Collections.unmodifiableSet(comes == null ? USUAL : EnumSet.copyOf(List.of(comes.value())));
    }

    /** What always holds here, so that it is no use to test it. */
    public List<Certainty> certainties() {
        List<Certainty> certainties = new ArrayList<>();
        Timing.Given given = event.getAnnotation(Timing.Given.class);
        for (String test : given == null ? new String[0] : given.value()) {
            certainties.add(Certainty.parse(test, given == null ? "" : given.instead()));
        }
        if (Set.of(Period.LOADING, Period.RUN_START, Period.OUTSIDE_FIGHTS).containsAll(periods())) {
            certainties.add(Certainty.parse("!game.inFight", ""));
            certainties.add(Certainty.parse("game.round == 0", ""));
        } else if (!periods().contains(Period.OUTSIDE_FIGHTS)) {
            certainties.add(Certainty.parse("game.inFight", ""));
        }
        if (periods().equals(Set.of(Period.FIGHT_START))) {
            certainties.add(
                    Certainty.parse("game.round == 0", "For the first round, write RoundStarted( round == 1 )."));
        } else if (Set.of(Period.ROUND_START, Period.TURN_END).containsAll(periods())) {
            certainties.add(Certainty.parse("game.round > 0", ""));
        }
        return certainties;
    }

    /** The event itself, whose path is empty. */
    public Thing itself() {
        Timing.Is is = event.getAnnotation(Timing.Is.class);
        return new Thing(this, "", event, meaning(), is == null ? null : is.value(), false);
    }

    public Thing game() {
        return new Thing(this, "game", Game.class, "The game.", null, false);
    }

    /** The event, the things that it gives, the things that its roll or blow gives besides, and the game. */
    public List<Thing> things() {
        List<Thing> things = new ArrayList<>(List.of(itself()));
        List<Thing> own = itself().parts();
        things.addAll(own);
        own.stream()
                .filter(thing -> thing.stage() != null)
                .flatMap(thing -> thing.parts().stream())
                .filter(part -> own.stream().noneMatch(thing -> part.path().endsWith("." + thing.path())))
                .forEach(things::add);
        things.add(game());
        return things;
    }

    /** What a path such as {@code roll.action} leads to, however long it is. */
    public Optional<Thing> at(String path) {
        @Nullable Thing thing = itself();
        for (String word : path.isEmpty() ? new String[0] : path.split("\\.", -1)) {
            if (thing == null) {
                break;
            }
            thing = thing.path().isEmpty() && word.equals("game")
                    ? game()
                    : thing.member(word).orElse(null);
        }
        return Optional.ofNullable(thing);
    }
}
