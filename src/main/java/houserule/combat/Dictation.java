package houserule.combat;

import houserule.game.action.Use;
import houserule.game.api.question.BasicActionAllowed;
import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Takes;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.ForcedMoves;
import houserule.game.state.Targeting;
import houserule.input.Names;
import houserule.input.Node.Word;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a turn as the scenario dictates it. What can't be done in this run is skipped, with the reason. */
final class Dictation {
    private final Fight fight;
    private final Combatant actor;
    private int attacksLeft;

    Dictation(Fight fight, Combatant actor) {
        this.fight = fight;
        this.actor = actor;
    }

    /** False if it has a victim that is dead already, so that tactics should play the rest of the turn. */
    boolean play(DictatedTurn turn) {
        List<Combatant> victims = find(turn.attack());
        if (!turn.attack().isEmpty() && victims.stream().noneMatch(Combatant::isPresent)) {
            skip(turn, "its target is not in the fight any more");
            return false;
        }
        Word basic = turn.action();
        boolean aimed = basic != null
                && (BasicActions.needsATarget(basic.key())
                        || (!turn.target().isEmpty() && turn.cast() == null && turn.use() == null));
        if (basic != null && !aimed) {
            takeBasicAction(turn, basic.key(), null);
        }
        if (turn.move() != null) {
            move(turn, turn.move());
        }
        if (basic != null && aimed) {
            find(turn.target()).stream().findFirst().ifPresent(target -> takeBasicAction(turn, basic.key(), target));
        }
        if (turn.drag() != null) {
            drag(turn, turn.drag());
        }
        if (!victims.isEmpty()) {
            attack(turn, victims);
        }
        if (turn.cast() != null) {
            use(turn, turn.cast(), null);
        }
        if (turn.use() != null) {
            use(turn, turn.use(), granted(turn.use()));
        }
        return true;
    }

    private List<Combatant> find(List<Word> names) {
        return names.stream()
                .flatMap(name -> fight.combatants().stream()
                        .filter(creature -> creature.identity().answersTo(name.key())))
                .toList();
    }

    private boolean spend(DictatedTurn turn, Takes part) {
        if (!actor.canTake(part)) {
            skip(turn, "it has no " + Names.key(part).replace('-', ' ') + " left");
            return false;
        }
        return actor.take(part);
    }

    /** Takes the Attack action, which holds so many attacks, unless one is under way. False if it can't. */
    private boolean beginAttacks(DictatedTurn turn, int count) {
        if (attacksLeft == 0 && spend(turn, Takes.ACTION)) {
            actor.turn().recordAttackAction();
            attacksLeft = count;
        }
        return attacksLeft > 0;
    }

    private int mostAttacks(Predicate<List<CompiledAction>> among) {
        return actor.block().repertoire().routines().stream()
                .filter(among)
                .mapToInt(List::size)
                .max()
                .orElse(1);
    }

    private void takeBasicAction(DictatedTurn turn, String name, @Nullable Combatant target) {
        Word with = turn.attack().isEmpty() ? turn.with() : null;
        CompiledAction using = with == null ? null : Costs.choose(actor, with.key(), turn.level());
        if (with != null && (using == null || !Costs.canPay(actor, using))) {
            skip(turn, "it can't use " + with.text());
            return;
        }
        BasicActionAllowed terms = BasicActions.terms(actor, name, target, using);
        if (terms.isOneAttack()) {
            int count = actor.cannot(Barred.MULTIATTACK) ? 1 : mostAttacks(any -> true) + actor.totals().extraAttacks;
            if (!beginAttacks(turn, Math.max(1, count))) {
                return;
            }
            attacksLeft--;
        } else if (!spend(turn, terms.takes())) {
            return;
        }
        if (using == null) {
            BasicActions.take(actor, name, target, actor.bestSpeed());
        } else {
            BasicActions.takeWith(actor, name, target, using);
        }
    }

    private void move(DictatedTurn turn, Square to) {
        if (to.equals(actor.square()) || actor.isIncapacitated()) {
            return;
        }
        Route route = fight.paths().to(actor, to);
        if (!route.arrives()) {
            skip(turn, "there is no way to " + to + ", or no room there");
            return;
        }
        if (route.feet() > actor.turn().feetLeft()
                && turn.attack().isEmpty()
                && turn.cast() == null
                && turn.use() == null
                && turn.action() == null
                && actor.canTake(Takes.ACTION)
                && actor.bestSpeed() > 0) {
            takeBasicAction(turn, BasicActions.DASH, null);
        }
        if (route.feet() > actor.turn().feetLeft()) {
            skip(
                    turn,
                    "the move to " + to + " costs " + route.feet() + " feet, and it has "
                            + actor.turn().feetLeft());
        }
        fight.movement().walk(actor, route);
    }

    private void drag(DictatedTurn turn, Square to) {
        for (Combatant held : ForcedMoves.inTow(actor)) {
            List<Square> way = fight.movement().swing(actor, held, to);
            if (!way.isEmpty()) {
                fight.movement().drag(actor, held, way);
                return;
            }
        }
        skip(turn, "it holds nobody that it can drag to " + to + " with the movement that it has left");
    }

    /** With a weapon named, it makes as many attacks as the entry has targets or forced rolls; with neither, all. */
    private void attack(DictatedTurn turn, List<Combatant> victims) {
        Repertoire repertoire = actor.block().repertoire();
        CompiledAction named = turn.with() == null
                ? null
                : repertoire.named(repertoire.keyOf(turn.with().key())).stream()
                        .findFirst()
                        .orElse(null);
        if (named != null && (named.takes() != Takes.ACTION || named.isCasting())) {
            take(turn, named, new Aim(victims, null));
            return;
        }
        List<CompiledAction> routine = routine(named, victims.get(0));
        if (routine.isEmpty()) {
            skip(turn, "it has no such attack");
            return;
        }
        long forced = turn.forced().stream()
                .filter(roll -> roll.purpose().equals("attack")
                        && (roll.roller() == null || actor.identity().answersTo(roll.roller())))
                .count();
        long wanted = named == null || (forced == 0 && victims.size() == 1)
                ? routine.size()
                : Math.max(forced, victims.size());
        if (!beginAttacks(turn, Math.max(routine.size(), mostAttacks(some -> some.contains(routine.get(0)))))) {
            return;
        }
        for (int i = 0; i < wanted && attacksLeft > 0 && !actor.isIncapacitated(); i++) {
            CompiledAction weapon = routine.get(Math.min(i, routine.size() - 1));
            Aim aim = Aim.at(victims.get(Math.min(i, victims.size() - 1)));
            attacksLeft--;
            if (!Costs.canPay(actor, weapon)) {
                skip(turn, "it can't use " + weapon.name());
            } else if (isInRange(turn, weapon, aim)) {
                Use.perform(actor, weapon, aim);
            }
        }
    }

    private List<CompiledAction> routine(@Nullable CompiledAction named, Combatant victim) {
        Repertoire repertoire = actor.block().repertoire();
        if (named != null) {
            int most = repertoire.routines().stream()
                    .mapToInt(routine -> Collections.frequency(routine, named))
                    .max()
                    .orElse(1);
            return Collections.nCopies(Math.max(1, most) + actor.totals().extraAttacks, named);
        }
        return Stream.concat(
                        repertoire.routines().stream(),
                        Stream.concat(
                                        repertoire.attacks().stream(),
                                        repertoire.improvised().stream().filter(CompiledAction::isAttack))
                                .map(List::of))
                .min(Comparator.comparing(routine -> !routine.stream()
                        .allMatch(step ->
                                Costs.canPay(actor, step) && Targeting.reaches(actor, actor.square(), step, victim))))
                .orElse(List.of());
    }

    /** What a spell or action of this name, which is still at work, lets it do on later turns; null if nothing. */
    private @Nullable CompiledAction granted(Word name) {
        String key = actor.block().repertoire().keyOf(name.key());
        return actor.effects().active().stream()
                .filter(effect -> !effect.isShown())
                .flatMap(effect -> Stream.ofNullable(effect.action()))
                .filter(cause -> cause.key().equals(key))
                .flatMap(cause -> Stream.ofNullable(cause.grants()))
                .findFirst()
                .orElse(null);
    }

    private void use(DictatedTurn turn, Word name, @Nullable CompiledAction granted) {
        CompiledAction action =
                granted != null ? granted : Costs.choose(actor, name.key(), turn.level(), find(turn.target()));
        if (action == null) {
            skip(turn, "it has no " + name.text() + " of that level");
            return;
        }
        Aim aim = turn.target().isEmpty() && turn.at() == null
                ? Aim.chosen(actor, action)
                : new Aim(find(turn.target()), turn.at());
        if (aim == null) {
            skip(turn, action.name() + " has no target");
        } else {
            take(turn, action, aim);
        }
    }

    private void take(DictatedTurn turn, CompiledAction action, Aim aim) {
        String obstacle = Costs.obstacle(actor, action);
        if (obstacle != null) {
            skip(turn, "no " + action.name() + ", since " + obstacle);
        } else if (isInRange(turn, action, aim)) {
            Use.take(actor, action, aim);
        }
    }

    private boolean isInRange(DictatedTurn turn, CompiledAction action, Aim aim) {
        Square from = actor.square();
        Square at = aim.point();
        if (from != null
                && at != null
                && action.sheet().range() != null
                && Square.FEET * Grid.gap(from.x(), from.y(), actor.space(), at.x(), at.y(), 1)
                        > action.longestRange()) {
            skip(turn, at + " is out of range for " + action.name());
            return false;
        }
        for (Combatant target : aim.targets()) {
            if (at == null && !Targeting.reaches(actor, from, action, target)) {
                skip(turn, target.name() + " is out of reach for " + action.name());
                return false;
            }
            if (at == null && actor.lacksSightFor(action, target)) {
                skip(turn, "it can't see " + target.name() + ", as " + action.name() + " needs");
                return false;
            }
        }
        return true;
    }

    private void skip(DictatedTurn turn, String reason) {
        actor.game().skip(actor, "Part of " + actor.name() + "'s dictated turn in round " + turn.round(), reason);
    }
}
