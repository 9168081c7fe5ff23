package houserule.combat;

import houserule.game.action.Use;
import houserule.game.api.Words;
import houserule.game.api.question.BasicActionAllowed;
import houserule.game.block.CompiledAction;
import houserule.game.block.Repertoire;
import houserule.game.grid.Blast;
import houserule.game.grid.Square;
import houserule.game.grid.WallPath;
import houserule.game.sheet.ActionSheet.Affects;
import houserule.game.sheet.Area;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Repeat;
import houserule.game.sheet.Takes;
import houserule.game.sheet.ZoneSheet;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.ForcedMoves;
import houserule.game.state.RepeatedSaves;
import houserule.game.state.SpellOptions;
import houserule.game.state.Targeting;
import houserule.game.state.Zone;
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

    Dictation(Fight fight, Combatant actor, List<DictatedTurn> entries) {
        this.fight = fight;
        this.actor = actor;
        this.entries = entries;
        attacks = new DictatedAttacks(actor);
        aims = new DictatedAim(actor, fight.field());
    }

    /** False if tactics should play the rest of the turn: its victim is dead already, or it must run away. */
    boolean play() {
        return entries.stream().allMatch(this::play);
    }

    private boolean play(DictatedTurn turn) {
        if (actor.isIncapacitated() && turn.hasOrders()) {
            skip(turn, "it can't act any more");
            return true;
        }
        if (actor.cannot(Barred.STAND_GROUND) && standsItsGround(turn)) {
            skip(turn, "it must spend its turn running away");
            return false;
        }
        List<Combatant> victims = find(turn.attack());
        if (!turn.attack().isEmpty() && victims.stream().noneMatch(Combatant::isPresent)) {
            skip(turn, "its target is not in the fight any more");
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
            use(turn, turn.cast(), null);
        }
        if (turn.use() != null && moments[1] == now) {
            use(turn, turn.use(), granted(turn.use()));
        }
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
        String refusal = obstacle(name, target, using);
        refusal = refusal == null ? terms.refusal() : refusal;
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
        } else if (actor.isIncapacitated() || actor.bestSpeed() == 0) {
            skip(turn, "it can't move");
            return;
        }
        Route route = fight.paths().to(actor, to);
        if (!route.arrives()) {
            Combatant feared = aims.fearedAt(to);
            skip(
                    turn,
                    feared == null
                            ? "there is no way to " + to + ", or no room there"
                            : "it dares come no closer to " + feared.name());
            return;
        }
        if (route.feet() > actor.turn().feetLeft()
                && turn.attack().isEmpty()
                && turn.cast() == null
                && turn.use() == null
                && turn.action() == null
                && actor.canTake(Takes.ACTION)) {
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
        if (turn.with() != null && named == null) {
            skip(turn, "it has no " + turn.with().text() + " as it is now");
            return;
        } else if (named != null
                && (named.takes() != Takes.ACTION || named.isCasting() || named.isArea() || waiting(named) != null)) {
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
        for (int i = 0; i < wanted; i++) {
            if (actor.isIncapacitated()) {
                skip(turn, "it can't act any more");
                return;
            }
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
            } else if (i < victims.size() && !victims.get(i).isPresent()) {
                skip(turn, victims.get(i).name() + " is not in the fight any more");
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
            skip(turn, "it has no " + name.text() + (actor.isTransformed() ? " in this form" : " of that level"));
            return;
        }
        if (turn.option() != null && (granted != null || action.isCasting())) {
            action = option(action, turn.option().text(), turn.level() == null, granted != null);
            if (action == null) {
                skip(turn, name.text() + " has no option \"" + turn.option().text() + "\"");
                return;
            }
        } else {
            action = DictatedAreas.wayFor(turn, actor, action);
        }
        String lack = SpellOptions.lack(action);
        if (lack != null) {
            skip(turn, lack);
            return;
        } else if (!turn.along().isEmpty() && action.sheet().cubes() > 0) {
            layCubes(turn, action);
            return;
        } else if (!turn.along().isEmpty() && action.sheet().bursts() > 0) {
            layBursts(turn, action);
            return;
        } else if (!turn.along().isEmpty()) {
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
            most = Math.max(most, action.deeds().size());
            if (!action.isArea()
                    && turn.target().stream().map(Word::key).distinct().count() > most) {
                skip(turn, action.name() + " takes only " + most + " of those targets");
            }
            take(turn, action, aim);
        }
    }

    /** On a later turn of a spell, an option is what that way of casting it would have granted. */
    private @Nullable CompiledAction option(CompiledAction action, String word, boolean levelIsOpen, boolean later) {
        CompiledAction casting = later ? Costs.choose(actor, action.key(), action.level()) : action;
        CompiledAction way = casting == null ? null : SpellOptions.find(actor, casting, word, levelIsOpen);
        return way != null && later ? way.grants() : way;
    }

    private void layCubes(DictatedTurn turn, CompiledAction action) {
        Square from = actor.square();
        String fault =
                from == null ? "there is no grid to lay cubes on" : DictatedAreas.faultOfCubes(action, turn.along());
        if (fault != null) {
            skip(turn, fault);
        } else if (from != null
                && isInRange(turn, action, new Aim(List.of(), turn.along().get(0)))) {
            Blast cubes = Blast.ofCubes(fight.field().grid(), action.area(), from, turn.along());
            take(turn, action, new Aim(List.of(), cubes.origin(), cubes));
        }
    }

    private void layBursts(DictatedTurn turn, CompiledAction action) {
        Square from = actor.square();
        if (turn.along().size() > action.sheet().bursts()) {
            skip(turn, action.name() + " has only " + action.sheet().bursts() + " bursts");
        } else if (from != null
                && turn.along().stream().allMatch(point -> isInRange(turn, action, new Aim(List.of(), point)))) {
            Blast all = Blast.ofBursts(turn.along().stream()
                    .map(point -> Targeting.blast(fight.field(), actor, from, action, point))
                    .toList());
            // Tells the rules that no burst is left for them to place.
            actor.gain(Words.mark("bursts-placed").untilThisTurnEnds());
            take(turn, action, new Aim(List.of(), all.origin(), all));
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
        if (attacks.holdsAsAStep(action) && !actor.isIncapacitated() && Costs.canPay(actor, action)) {
            if (isInRange(turn, action, aim) && attacks.pay(action, false)) {
                Use.perform(actor, action, aim);
            }
            return;
        }
        String obstacle = waiting(action);
        obstacle = obstacle == null ? Costs.obstacle(actor, action) : obstacle;
        if (obstacle != null) {
            skip(turn, "no " + action.name() + ", since " + obstacle);
        } else if (isInRange(turn, action, aim)) {
            if (Use.take(actor, action, aim) && !turn.except().isEmpty()) {
                leaveOut(turn, action);
            }
        }
    }

    /** What an action waits for, if it is none to choose on one's own turn; else null. */
    private static @Nullable String waiting(CompiledAction action) {
        if (action.price().legendary() > 0) {
            return "a legendary action comes after another's turn";
        }
        return action.isSetOff() || action.takes() == Takes.REACTION ? "nothing has set it off" : null;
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
        String obstacle = aims.obstacle(action, aim);
        obstacle = obstacle == null ? aims.futility(action, aim) : obstacle;
        if (obstacle != null) {
            skip(turn, obstacle);
        }
        return obstacle == null;
    }

    private void skip(DictatedTurn turn, String reason) {
        actor.game().skip(actor, "Part of " + actor.name() + "'s dictated turn in round " + turn.round(), reason);
    }
}
