package houserule.rules.vocabulary;

import houserule.game.Timing;
import houserule.game.api.AttackRoll;
import houserule.game.api.Creature;
import houserule.game.api.DamageRoll;
import houserule.game.api.DeathSave;
import houserule.game.api.Hit;
import houserule.game.api.SavingThrow;
import houserule.game.api.event.ActionAttempt;
import houserule.game.api.event.ActionLanded;
import houserule.game.api.event.ActionUsed;
import houserule.game.api.event.AttackEnded;
import houserule.game.api.event.AttackRolled;
import houserule.game.api.event.ChoosingTurn;
import houserule.game.api.event.ConditionGained;
import houserule.game.api.event.DamageTaken;
import houserule.game.api.event.DeathSaveFailed;
import houserule.game.api.event.Died;
import houserule.game.api.event.DroppedToZero;
import houserule.game.api.event.Dropping;
import houserule.game.api.event.FightEnded;
import houserule.game.api.event.FightStarted;
import houserule.game.api.event.GainingCondition;
import houserule.game.api.event.IncomingDamage;
import houserule.game.api.event.RoundStarted;
import houserule.game.api.event.SaveRolled;
import houserule.game.api.event.SpellCast;
import houserule.game.api.event.SpellCasting;
import houserule.game.api.event.Targeted;
import houserule.game.api.event.TurnEnded;
import houserule.game.api.event.TurnPlayed;
import houserule.game.api.event.TurnStarted;
import houserule.game.api.question.ConcentrationDc;
import houserule.game.api.question.TurnOrder;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The manual's page on the order of events. What each can still change comes from the vocabulary's marks. */
public final class Timeline {
    /** An event, with what the game does between it and the next. */
    public record Beat(Class<?> event, String then) {}

    public record Sequence(String title, String before, List<Beat> beats) {}

    public static final Sequence TURN = new Sequence(
            "A turn",
            "Initiative is rolled first, as an `AbilityCheck`.",
            List.of(
                    new Beat(FightStarted.class, ""),
                    new Beat(RoundStarted.class, ""),
                    new Beat(
                            TurnOrder.class,
                            "The order is settled. As a turn begins, the creature gets its action, bonus action, reaction and"
                                    + " movement. It makes any death save, and suffers what comes at the start of a turn."),
                    new Beat(TurnStarted.class, "One that can't act goes on to `TurnEnded`."),
                    new Beat(ChoosingTurn.class, "Its tactics move it, and pick what it does."),
                    new Beat(ActionAttempt.class, "It attacks, casts or does something else, as below."),
                    new Beat(ActionUsed.class, ""),
                    new Beat(TurnPlayed.class, "It suffers what comes at the end of a turn, and repeats its saves."),
                    new Beat(TurnEnded.class, "What it had left of the turn is gone. Others take legendary actions."),
                    new Beat(FightEnded.class, "The dying are settled.")));

    public static final Sequence ATTACK = new Sequence(
            "An attack",
            "The attacker has paid for it.",
            List.of(
                    new Beat(Targeted.class, "Conditions, sight and cover are weighed."),
                    new Beat(AttackRoll.class, "The d20 is rolled."),
                    new Beat(AttackRolled.class, "Hit or miss is settled. A miss goes on to `AttackEnded`."),
                    new Beat(Hit.class, "The damage is rolled, and so are the saves against riders that add to it."),
                    new Beat(
                            IncomingDamage.class,
                            "Resistance counts, then temporary hit points, and the rest is taken. It may be a drop to 0."),
                    new Beat(ConcentrationDc.class, "Only for one that concentrates, which then makes its save."),
                    new Beat(DamageTaken.class, "Riders such as poison or a grip take hold."),
                    new Beat(ActionLanded.class, ""),
                    new Beat(AttackEnded.class, "")));

    public static final Sequence SAVE = new Sequence(
            "A save",
            "This is a spell that calls for one. Another action starts at `DamageRoll`, and a lone save at `SavingThrow`."
                    + " A check goes the same way, as `AbilityCheck` and `CheckRolled`.",
            List.of(
                    new Beat(SpellCasting.class, "The slot is spent."),
                    new Beat(SpellCast.class, ""),
                    new Beat(DamageRoll.class, "The damage is rolled, once for all. The rest comes for each target."),
                    new Beat(Targeted.class, ""),
                    new Beat(SavingThrow.class, "The d20 is rolled."),
                    new Beat(SaveRolled.class, "Success or failure is settled, and a success may halve the damage."),
                    new Beat(IncomingDamage.class, "The damage is taken."),
                    new Beat(DamageTaken.class, "A success ends it here."),
                    new Beat(GainingCondition.class, ""),
                    new Beat(ConditionGained.class, ""),
                    new Beat(ActionLanded.class, "")));

    public static final Sequence DROP = new Sequence(
            "A drop to 0",
            "A blow is at least as large as the creature's hit points.",
            List.of(
                    new Beat(IncomingDamage.class, ""),
                    new Beat(
                            Dropping.class,
                            "A monster dies here, and so does a PC from massive damage: then `Died` comes next."),
                    new Beat(
                            GainingCondition.class,
                            "A PC falls unconscious. If that is prevented, it stays on its feet."),
                    new Beat(DroppedToZero.class, ""),
                    new Beat(DamageTaken.class, "The rest comes on each of its turns."),
                    new Beat(DeathSave.class, "The d20 is rolled."),
                    new Beat(SaveRolled.class, "A 20 heals it, and a third success leads to `Stabilized`."),
                    new Beat(DeathSaveFailed.class, "The third failure kills it."),
                    new Beat(Died.class, "")));

    private Timeline() {}

    public static String markdown() {
        StringBuilder page = new StringBuilder("""
                # Timeline

                The events of a turn, an attack, a save and a drop to 0, in the order that they come. Pick the last event at which what
                you want to change is still open, or the first at which what you want to know is known. A rule that comes too early or too
                late is refused, with the event to use instead.

                At any event but a question, a rule can also act on creatures: hurt, heal, or give a condition.
                The [vocabulary](vocabulary.md) explains each word.

                This page is generated. `mvn test -Dtest=TimelineTest -Drefresh` rewrites it.
                """);
        for (Sequence sequence : List.of(TURN, ATTACK, SAVE, DROP)) {
            page.append("\n## " + sequence.title + "\n\n" + sequence.before + "\n\n")
                    .append("| Event | What has happened | Can still be changed with | Then |\n|---|---|---|---|\n");
            for (Beat beat : sequence.beats) {
                Moment moment = new Moment(beat.event);
                page.append("| `" + moment.name() + "` | " + moment.meaning() + " | " + changes(moment) + " | "
                        + beat.then + " |\n");
            }
        }
        return page.toString();
    }

    private static String changes(Moment moment) {
        Stream<String> own = moment.things().stream()
                .filter(thing -> thing.path().isEmpty() || thing.stage() != null)
                .map(thing -> listed(
                        thing.path().isEmpty() ? "" : "Of `" + thing.path() + "`: ",
                        thing.changesOfOutcome().stream()));
        Stream<Method> ofAnyone = new Thing(moment, "anyone", Creature.class, "", null, false)
                .changes().stream().filter(method -> isOnlyForNow(method, moment));
        return Stream.concat(own, Stream.of(listed("Of a creature: ", ofAnyone)))
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(". "));
    }

    private static String listed(String start, Stream<Method> methods) {
        String words = Reference.quoted(methods.map(Method::getName));
        return words.isEmpty() ? "" : start + words;
    }

    /** Whether it shapes the turn or the round that this event opens. */
    private static boolean isOnlyForNow(Method method, Moment moment) {
        if (moment.periods().equals(Set.of(Timing.Period.TURN))) {
            return Published.annotation(method, Timing.ForThisTurn.class).isPresent();
        }
        return moment.periods().size() == 1
                && Set.of(Timing.Period.FIGHT_START, Timing.Period.ROUND_START).containsAll(moment.periods())
                && Published.annotation(method, Timing.During.class).isPresent();
    }
}
