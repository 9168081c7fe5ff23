package houserule.combat;

import houserule.game.action.Use;
import houserule.game.api.question.BasicActionAllowed;
import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.grid.Blast;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.grid.WallPath;
import houserule.game.sheet.Area;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Property;
import houserule.game.sheet.Repeat;
import houserule.game.sheet.Takes;
import houserule.game.sheet.ZoneSheet;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.ForcedMoves;
import houserule.game.state.RepeatedSaves;
import houserule.game.state.Targeting;
import houserule.game.state.Zone;
import houserule.input.Names;
import houserule.input.Node.Word;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a turn as the scenario dictates it. What can't be done in this run is skipped, with the reason. */
final class Dictation {
    private final Fight fight;
    private final Combatant actor;
    private final List<DictatedTurn> entries;
    private final DictatedAttacks attacks;

    Dictation(Fight fight, Combatant actor, List<DictatedTurn> entries) {
        this.fight = fight;
        this.actor = actor;
        this.entries = entries;
        attacks = new DictatedAttacks(actor);
    }

    /** False if tactics should play the rest of the turn: its victim is dead already, or it must run away. */
    boolean play() {
        return entries.stream().allMatch(this::play);
    }

    private boolean play(DictatedTurn turn) {
        if (actor.cannot(Barred.STAND_GROUND)
                && (!turn.attack().isEmpty() || turn.cast() != null || turn.use() != null)) {
            skip(turn, "it must spend its turn running away");
            return false;
        }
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
            find(turn.target()).stream()
                    .filter(Combatant::isPresent)
                    .findFirst()
                    .ifPresentOrElse(
                            target -> takeBasicAction(turn, basic.key(), target),
                            () -> skip(turn, "its target is not in the fight"));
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
            skip(turn, "it can't use " + with.text());
            return;
        }
        BasicActionAllowed terms = BasicActions.terms(actor, name, target, using);
        String refusal = target == null || !BasicActions.needsATouch(name) || actor.distanceTo(target) <= Square.FEET
                ? terms.refusal()
                : target.name() + " is out of reach";
        refusal = refusal == null && terms.isOneAttack() ? attacks.obstacle(null) : refusal;
        if (refusal != null) {
            skip(turn, actor.name() + " can't " + name.replace('-', ' ') + ": " + refusal);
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
        List<CompiledAction> routine = attacks.routine(named, victims.get(0));
        if (routine.isEmpty()) {
            skip(turn, "it has no such attack");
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
            skip(turn, "it has attacks for only " + wanted + " of those targets");
        }
        for (int i = 0; i < wanted && !actor.isIncapacitated(); i++) {
            CompiledAction weapon = routine.get(Math.min(i, routine.size() - 1));
            Aim aim = Aim.at(victims.get(Math.min(i, victims.size() - 1)));
            String obstacle = attacks.obstacle(weapon);
            if (obstacle != null && (i == 0 || counted)) {
                skip(turn, obstacle);
            }
            if (obstacle != null || !attacks.pay(weapon, saveAction)) {
                return;
            }
            String lack = Costs.lack(actor, weapon);
            if (lack != null) {
                skip(turn, "it can't use " + weapon.name() + ", since " + lack);
            } else if (isInRange(turn, weapon, aim)) {
                Use.perform(actor, weapon, aim);
            }
        }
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
        if (turn.option() != null && action.isCasting()) {
            action = actor.block().repertoire().option(action, turn.option().text());
            if (action == null) {
                skip(turn, name.text() + " has no option \"" + turn.option().text() + "\"");
                return;
            }
        }
        if (!turn.along().isEmpty()) {
            layWall(turn, action);
            return;
        }
        Aim aim = turn.target().isEmpty() && turn.at() == null
                ? Aim.chosen(actor, action)
                : new Aim(find(turn.target()), turn.at());
        if (aim == null && action.isArea() && action.area().shape() == Area.Shape.AURA) {
            take(turn, action, Aim.at(actor));
        } else if (aim == null) {
            skip(turn, action.name() + " has no target");
        } else {
            int most = Math.max(action.payload().targets(), action.payload().repeats());
            if (!action.isArea()
                    && turn.target().stream().map(Word::key).distinct().count() > most) {
                skip(turn, action.name() + " takes only " + most + " of those targets");
            }
            take(turn, action, aim);
        }
    }

    private void layWall(DictatedTurn turn, CompiledAction action) {
        WallPath path = new WallPath(turn.along());
        ZoneSheet zone = action.sheet().zone();
        Square from = actor.square();
        if (from == null || zone == null || !action.isLine() || action.sheet().range() == null) {
            skip(turn, action.name() + " is no wall to lay along squares");
        } else if (path.corners().size() < 2 || (path.corners().size() > 2 && !zone.bends())) {
            skip(turn, action.name() + " needs two ends" + (zone.bends() ? "" : ", and doesn't bend"));
        } else if (path.feet() > action.area().feet()) {
            skip(turn, action.name() + " is at most " + action.area().feet() + " feet long, not " + path.feet());
        } else if (path.corners().stream().allMatch(corner -> isInRange(turn, action, new Aim(List.of(), corner)))) {
            Blast wall = Blast.laid(fight.field().grid(), action.area(), from, path);
            take(turn, action, new Aim(List.of(), wall.origin(), wall));
        }
    }

    private void take(DictatedTurn turn, CompiledAction action, Aim aim) {
        String obstacle = Costs.obstacle(actor, action);
        if (obstacle != null) {
            skip(turn, "no " + action.name() + ", since " + obstacle);
        } else if (isInRange(turn, action, aim)) {
            if (Use.take(actor, action, aim) && !turn.except().isEmpty()) {
                leaveOut(turn, action);
            }
        }
    }

    /** Whether it is a teleport that needs no sight of where it leads. */
    private static boolean goesUnseen(CompiledAction action) {
        return Boolean.FALSE.equals(action.sheet().sight())
                && action.deeds().stream().anyMatch(deed -> "teleport".equals(deed.basic()));
    }

    private void leaveOut(DictatedTurn turn, CompiledAction action) {
        Zone raised = Objects.requireNonNull(actor.game().battle()).field().zones().stream()
                .filter(zone -> zone.action().equals(action)
                        && zone.user().equals(actor)
                        && zone.sheet().shaped())
                .reduce((earlier, later) -> later)
                .orElse(null);
        if (raised == null) {
            skip(turn, "nothing can be left out of " + action.name());
            return;
        }
        turn.except().stream()
                .filter(corners -> !corners.isEmpty())
                .forEach(corners -> raised.leaveOut(corners.get(0), corners.get(corners.size() - 1)));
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
        Square point = at != null || aim.targets().isEmpty()
                ? at
                : aim.targets().get(0).square();
        if (action.has(Property.SEEN_POINT) && !actor.canSeeSquare(action.isArea() ? point : null)) {
            skip(turn, "it can't see where " + action.name() + " would go");
            return false;
        } else if (from != null
                && at != null
                && action.sheet().range() != null
                && !goesUnseen(action)
                && isWalledOff(from, at)) {
            skip(turn, "a wall is between it and " + at);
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
            if (at == null
                    && action.isHarmful()
                    && actor.sourcesBarring(Barred.HARM_SOURCE).contains(target)) {
                skip(turn, "it can't bring itself to harm " + target.name());
                return false;
            }
            if (action.isAttack() && target.isPresent() && !Targeting.canAffect(actor, action, target)) {
                skip(turn, action.name() + " can't be used on " + target.name() + " as things stand");
                return false;
            }
        }
        return true;
    }

    private boolean isWalledOff(Square from, Square at) {
        int space = actor.space();
        return IntStream.range(0, space * space)
                .allMatch(i -> fight.field().grid().cover(from.x() + i % space, from.y() + i / space, at.x(), at.y())
                        == Cover.TOTAL);
    }

    private void skip(DictatedTurn turn, String reason) {
        actor.game().skip(actor, "Part of " + actor.name() + "'s dictated turn in round " + turn.round(), reason);
    }
}
