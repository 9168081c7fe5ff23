package houserule.combat;

import houserule.game.action.Use;
import houserule.game.api.question.BasicActionAllowed;
import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.grid.Square;
import houserule.game.sheet.ActionSheet.Affects;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Repeat;
import houserule.game.sheet.Takes;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.Field;
import houserule.game.state.ForcedMoves;
import houserule.game.state.RepeatedSaves;
import houserule.input.Names;
import houserule.input.Node.Word;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a turn as the scenario dictates it. What can't be done in this run is skipped, with the reason. */
final class Dictation {
    /** All that one who must run away may do with its action. */
    private static final Set<String> WHILE_RUNNING = Set.of(BasicActions.DASH, BasicActions.ESCAPE, BasicActions.DODGE);

    /** When an entry's spell or other action comes. */
    private enum Moment {
        BEFORE_MOVING,
        BEFORE_ATTACKING,
        LAST
    }

    private final Fight fight;
    private final Combatant actor;
    private final List<DictatedTurn> entries;
    private final DictatedAttacks attacks;
    private final DictatedAim aims;
    private final DictatedUses uses;
    private final DictatedChoices choices;

    Dictation(Fight fight, Combatant actor, List<DictatedTurn> entries, DictatedChoices choices) {
        this.choices = choices;
        this.fight = fight;
        this.actor = actor;
        this.entries = entries;
        attacks = new DictatedAttacks(actor);
        aims = new DictatedAim(actor, fight.field());
        uses = new DictatedUses(fight, actor, attacks, aims);
    }

    /** False if tactics should play the rest of the turn: its victim is dead already, or it must run away. */
    boolean play() {
        return entries.stream().allMatch(this::play);
    }

    private boolean play(DictatedTurn turn) {
        choices.follow(turn);
        if (actor.isIncapacitated() && turn.hasOrders()) {
            if (turn.move() != null && actor.canWalk()) {
                move(turn, turn.move());
            }
            if (turn.hasDeeds() || !actor.canWalk()) {
                turn.skip(actor, "it can't act any more");
            }
            return true;
        }
        if (actor.cannot(Barred.STAND_GROUND) && standsItsGround(turn)) {
            turn.skip(actor, "it must spend its turn running away");
            return false;
        }
        List<Combatant> victims = DictatedTurn.find(fight, turn.attack());
        if (!turn.attack().isEmpty() && victims.stream().noneMatch(Combatant::isPresent)) {
            turn.skip(actor, "its target is not in the fight any more");
            return false;
        }
        Moment[] moments = {momentOf(turn, "cast", turn.cast()), momentOf(turn, "use", turn.use())};
        Word basic = turn.action();
        boolean aimed = basic != null
                && (BasicActions.needsATarget(basic.key())
                        || (!turn.target().isEmpty() && turn.cast() == null && turn.use() == null));
        if (basic != null && !aimed) {
            takeBasicAction(turn, basic.key(), null);
        }
        useAt(turn, Moment.BEFORE_MOVING, moments);
        if (turn.move() != null) {
            move(turn, turn.move());
        }
        if (basic != null && aimed) {
            DictatedTurn.find(fight, turn.target()).stream()
                    .filter(Combatant::isPresent)
                    .findFirst()
                    .ifPresentOrElse(
                            target -> takeBasicAction(turn, basic.key(), target),
                            () -> turn.skip(actor, "its target is not in the fight"));
        }
        if (turn.drag() != null) {
            drag(turn, turn.drag());
        }
        useAt(turn, Moment.BEFORE_ATTACKING, moments);
        if (!victims.isEmpty()) {
            attack(turn, victims);
        }
        useAt(turn, Moment.LAST, moments);
        return true;
    }

    private static boolean standsItsGround(DictatedTurn turn) {
        Word basic = turn.action();
        return !turn.attack().isEmpty()
                || turn.cast() != null
                || turn.use() != null
                || (basic != null && !WHILE_RUNNING.contains(basic.key()));
    }

    /** As early as it is written. But hiding and what is aimed at others wait for the move, and what needs an attack for that. */
    private Moment momentOf(DictatedTurn turn, String key, @Nullable Word name) {
        CompiledAction action = name == null ? null : Costs.choose(actor, name.key(), turn.level());
        if (action == null || "attacked".equals(action.sheet().requires())) {
            return Moment.LAST;
        }
        boolean onItself = action.affects() == Affects.SELF
                || (!action.deeds().isEmpty()
                        && action.deeds().stream()
                                .allMatch(deed -> deed.basic() != null && !BasicActions.needsATarget(deed.basic())));
        boolean hides = action.deeds().stream().anyMatch(deed -> BasicActions.HIDE.equals(deed.basic()));
        if (onItself && !hides && turn.written().hasBefore(key, "move")) {
            return Moment.BEFORE_MOVING;
        }
        return turn.written().hasBefore(key, "attack") ? Moment.BEFORE_ATTACKING : Moment.LAST;
    }

    /** @param moments those of its spell and of its other action */
    private void useAt(DictatedTurn turn, Moment now, Moment[] moments) {
        if (turn.cast() != null && moments[0] == now) {
            uses.use(turn, turn.cast(), null);
        }
        if (turn.use() != null && moments[1] == now) {
            uses.use(turn, turn.use(), uses.granted(turn.use()));
        }
    }

    private boolean spend(DictatedTurn turn, Takes part) {
        if (!actor.canTake(part)) {
            turn.skip(actor, "it has no " + Names.key(part).replace('-', ' ') + " left");
            return false;
        }
        return actor.take(part);
    }

    /** Whether a spell or another use of its action is still to come after an entry's attacks. */
    private boolean wantsItsAction(DictatedTurn turn) {
        return entries.subList(entries.indexOf(turn), entries.size()).stream()
                .flatMap(entry -> Stream.of(entry.cast(), entry.use()))
                .filter(Objects::nonNull)
                .map(name -> Costs.choose(actor, name.key(), null))
                .anyMatch(action -> action != null && Costs.takes(actor, action) == Takes.ACTION);
    }

    private void takeBasicAction(DictatedTurn turn, String name, @Nullable Combatant target) {
        Word with = turn.attack().isEmpty() ? turn.with() : null;
        CompiledAction using = with == null ? null : Costs.choose(actor, with.key(), turn.level());
        if (with != null && (using == null || !Costs.canPay(actor, using))) {
            turn.skip(actor, "it can't use " + with.text());
            return;
        }
        BasicActionAllowed terms = BasicActions.terms(actor, name, target, using);
        String refusal = obstacle(name, target, using);
        refusal = refusal == null ? terms.refusal() : refusal;
        refusal = refusal == null && terms.isOneAttack() ? attacks.obstacle(null) : refusal;
        if (refusal != null) {
            turn.skip(actor, actor.name() + " can't " + name.replace('-', ' ') + ": " + refusal);
            return;
        }
        boolean limited = terms.takes() == Takes.ACTION
                && BasicActions.LIMITED.contains(name)
                && actor.turn().limitedActionsLeft() > 0;
        boolean paid = terms.isOneAttack()
                ? attacks.pay(null, wantsItsAction(turn))
                : limited ? actor.turn().spendLimitedAction() : spend(turn, terms.takes());
        if (!paid) {
            return;
        }
        if (name.equals(BasicActions.ESCAPE) && actor.escapeDc() == 0) {
            RepeatedSaves.make(actor, Repeat.ACTION);
        } else if (using == null) {
            BasicActions.take(actor, name, target, actor.bestSpeed());
        } else {
            BasicActions.takeWith(actor, name, target, using);
        }
    }

    /** What keeps it from a basic action, besides what the rules say of that; null if nothing does. */
    private @Nullable String obstacle(String name, @Nullable Combatant target, @Nullable CompiledAction using) {
        if (BasicActions.MOVES.contains(name)) {
            return "only a spell or another action lets it";
        } else if (using != null && using.isCasting()) {
            return Costs.refusal(actor, using, actor.turn().spellsCast());
        } else if (target != null && BasicActions.needsATouch(name) && actor.distanceTo(target) > Square.FEET) {
            return target.name() + " is out of reach";
        }
        return target == null ? null : BasicActions.obstacle(actor, name, target);
    }

    private void move(DictatedTurn turn, Square to) {
        if (to.equals(actor.square())) {
            return;
        } else if (!actor.canWalk() || actor.bestSpeed() == 0) {
            turn.skip(actor, "it can't move");
            return;
        }
        Route route = fight.paths().to(actor, to);
        if (!route.arrives()) {
            Combatant feared = aims.fearedAt(to);
            turn.skip(
                    actor,
                    feared == null
                            ? "there is no way to " + to + ", or no room there"
                            : "it dares come no closer to " + feared.name());
            return;
        }
        loseARushAway(to);
        // The first dash may have been a rush.
        for (int dashes = 0; dashes < (actor.cannot(Barred.RUSH_AWAY) ? 2 : 1); dashes++) {
            if (route.feet() > actor.turn().feetLeft()
                    && turn.attack().isEmpty()
                    && turn.cast() == null
                    && turn.use() == null
                    && turn.action() == null
                    && actor.canTake(Takes.ACTION)) {
                takeBasicAction(turn, BasicActions.DASH, null);
            }
            loseARushAway(to);
        }
        if (route.feet() > actor.turn().feetLeft()) {
            turn.skip(
                    actor,
                    "the move to " + to + " costs " + route.feet() + " feet, and it has "
                            + actor.turn().feetLeft());
        }
        fight.movement().walk(actor, route);
    }

    /** A rush leads only toward an enemy in sight, so any other move has just its speed, and that of a Dash. */
    private void loseARushAway(Square to) {
        if (actor.cannot(Barred.RUSH_AWAY)
                && actor.enemies().stream()
                        .map(Combatant::of)
                        .noneMatch(foe ->
                                actor.canSee(foe) && Field.feetBetween(actor, to, foe) < actor.distanceTo(foe))) {
            int most = actor.bestSpeed() * (actor.canTake(Takes.ACTION) || actor.hasAttacked() ? 1 : 2);
            actor.turn().spendFeet(Math.max(0, actor.turn().feetLeft() - most));
        }
    }

    private void drag(DictatedTurn turn, Square to) {
        for (Combatant held : ForcedMoves.inTow(actor)) {
            List<Square> way = fight.movement().swing(actor, held, to);
            if (!way.isEmpty()) {
                fight.movement().drag(actor, held, way);
                return;
            }
        }
        turn.skip(actor, "it holds nobody that it can drag to " + to + " with the movement that it has left");
    }

    /** An area that a multiattack holds several times is used that often, on one target after another. */
    private void useAsAttacks(DictatedTurn turn, CompiledAction action, List<Combatant> victims) {
        int times = attacks.holdsAsAStep(action)
                ? attacks.routine(action, victims.get(0)).size()
                : 1;
        if (times == 1 || victims.size() > times) {
            uses.take(turn, action, new Aim(victims, null));
            return;
        }
        for (int i = 0; i < times && (i == 0 || attacks.holdsAsAStep(action)); i++) {
            uses.take(turn, action, new Aim(List.of(victims.get(Math.min(i, victims.size() - 1))), null));
        }
    }

    /** With a weapon named, it makes as many attacks as the entry has targets or forced rolls; with neither, all. */
    private void attack(DictatedTurn turn, List<Combatant> victims) {
        Repertoire repertoire = actor.block().repertoire();
        CompiledAction named = turn.with() == null
                ? null
                : repertoire.named(repertoire.keyOf(turn.with().key())).stream()
                        .findFirst()
                        .orElse(null);
        if (turn.with() != null && named == null) {
            turn.skip(actor, "it has no " + turn.with().text() + " as it is now");
            return;
        } else if (named != null
                && (named.takes() != Takes.ACTION
                        || named.isCasting()
                        || named.isArea()
                        || DictatedUses.waiting(named) != null)) {
            useAsAttacks(turn, named, victims);
            return;
        }
        List<CompiledAction> routine = attacks.routine(named, victims.get(0));
        if (routine.isEmpty()) {
            turn.skip(actor, "it has no such attack");
            return;
        }
        long forced = turn.forced().stream()
                .filter(roll -> roll.purpose().equals("attack")
                        && (roll.roller() == null || actor.identity().answersTo(roll.roller())))
                .count();
        boolean counted = named != null && (forced > 0 || victims.size() > 1);
        boolean saveAction = wantsItsAction(turn);
        boolean isLast = turn.equals(entries.get(entries.size() - 1));
        long wanted = counted
                ? Math.max(forced, victims.size())
                : saveAction && actor.turn().limitedActionsLeft() > 0
                        ? 1
                        : routine.size() + (isLast ? actor.turn().limitedActionsLeft() : 0);
        if (turn.attack().size() > wanted) {
            turn.skip(actor, "it has attacks for only " + wanted + " of those targets");
        }
        for (int i = 0; i < wanted; i++) {
            if (actor.isIncapacitated()) {
                turn.skip(actor, "it can't act any more");
                return;
            }
            CompiledAction weapon = routine.get(Math.min(i, routine.size() - 1));
            Aim aim = Aim.at(victims.get(Math.min(i, victims.size() - 1)));
            String obstacle = attacks.obstacle(weapon);
            if (obstacle != null && (i == 0 || counted)) {
                turn.skip(actor, obstacle);
            }
            if (obstacle != null || !attacks.pay(weapon, saveAction)) {
                return;
            }
            String lack = Costs.lack(actor, weapon);
            if (lack != null) {
                turn.skip(actor, "it can't use " + weapon.name() + ", since " + lack);
            } else if (i < victims.size() && !victims.get(i).isPresent()) {
                turn.skip(actor, victims.get(i).name() + " is not in the fight any more");
            } else if (uses.isInRange(turn, weapon, aim)) {
                Use.perform(actor, weapon, aim);
            }
        }
    }
}
