package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Goals;
import houserule.combat.Landmark;
import houserule.combat.Morale;
import houserule.combat.Route;
import houserule.game.api.Words;
import houserule.game.block.CompiledAction;
import houserule.game.block.Role;
import houserule.game.grid.Cover;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.Takes;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a turn that a fight's goals dictate. Whatever it leaves unspent is played as in any fight. */
final class GoalPlay {
    /** A step into a friend's space. */
    private static final int SQUEEZE = 2 * Square.FEET;

    private static final String SPARING = "sparing";

    private final Scene scene;
    private final Combatant me;
    private final Fight fight;
    private final Goals goals;

    GoalPlay(Scene scene, Goals goals) {
        this.scene = scene;
        this.goals = goals;
        me = scene.me;
        fight = scene.fight;
    }

    /** False if nothing is left of the turn. */
    boolean play() {
        if (me.cannot(Barred.STAND_GROUND) || me.cannot(Barred.KEEP_ALLEGIANCE)) {
            return true;
        } else if (me.has(Morale.ROUTED)) {
            new Evasion(scene).bolt();
            return false;
        }
        resolveToSpare();
        Rescue rescue = new Rescue(scene, goals);
        boolean fetching = !isHelpless() && rescue.fetch();
        Combatant burden = rescue.burden();
        if (fetching && burden == null) {
            stay();
            return !me.isIncapacitated() && !fight.isOver();
        }
        Landmark place = goals.destination(burden == null ? me : burden);
        List<Square> squares = place == null || scene.mobility == 0
                ? List.of()
                : place.on(fight.field().grid());
        if (place != null && !squares.isEmpty()) {
            if (burden != null || !isNeededByTheFallen()) {
                headFor(place, squares);
                rescue.deliver();
                fight.review();
            }
        } else if (isHelpless() && me.bestSpeed() > 0) {
            new Evasion(scene).shelter();
            stay();
        } else if (Interception.play(scene, goals)) {
            stay();
        } else {
            pursue();
        }
        return !me.isIncapacitated() && !fight.isOver();
    }

    /** The rules have its blows knock out, and not kill, those that it bears this mark from. */
    private void resolveToSpare() {
        for (Combatant other : scene.kit.singleMinded ? List.<Combatant>of() : fight.combatants()) {
            if (other.isEnemyOf(me) && goals.isWantedAlive(other) && !me.hasFrom(SPARING, other)) {
                me.gain(Words.mark(SPARING).from(other).stacks().untilTheFightEnds());
            }
        }
    }

    /** An ally on whom the goal hangs, and who adds too little to the fight to be risked in it. */
    private boolean isHelpless() {
        if (me.role() != Role.ALLY || !goals.hangOn(me)) {
            return false;
        }
        double guards = Arrays.stream(scene.friends())
                .filter(friend -> !friend.creature.equals(me) && friend.isActive())
                .mapToDouble(friend -> friend.threat)
                .sum();
        double danger = Arrays.stream(scene.foes())
                .filter(Figure::isActive)
                .mapToDouble(foe -> foe.threat)
                .sum();
        return scene.kit.threat < Weights.NO_FIGHTER * guards && me.hp() < Weights.ROUNDS_TO_OUTLAST * danger;
    }

    /** Nobody gets out until all who live do, so a healer first sees to one who is down. */
    private boolean isNeededByTheFallen() {
        return me.canHealOthers()
                && Arrays.stream(scene.friends())
                        .anyMatch(friend -> friend.creature.isPresent()
                                && friend.creature.isDown()
                                && friend.creature.escapeDc() == 0
                                && goals.destination(friend.creature) != null);
    }

    private void headFor(Landmark place, List<Square> squares) {
        Evasion evasion = new Evasion(scene);
        Route way = evasion.wayTo(squares);
        int squeeze = way.arrives() ? 0 : feetThroughTheCrowd(place, end(way));
        boolean crowded = squeeze > 0;
        int feet = way.feet() + squeeze;
        if (!way.arrives() && !crowded) {
            // It must fight its way through.
            if (isHelpless()) {
                evasion.shelter();
                stay();
            } else {
                Square front = end(way);
                Combatant blocker = Priorities.least(
                        scene,
                        other -> Quarry.isOpenTo(scene, other) && Field.feetBetween(me, front, other) <= Square.FEET,
                        other -> place.stepsFrom(other, fight.field().grid()));
                if (blocker != null) {
                    me.focusOn(blocker);
                }
            }
            return;
        }
        if (isHelpless() && feet > me.turn().feetLeft() + me.bestSpeed() && !isPressedForTime(feet)) {
            creep(evasion, way);
        } else {
            Square front = end(way);
            run(evasion, way, feet);
            if (crowded && front.equals(me.square()) && me.turn().feetLeft() >= squeeze && !me.isIncapacitated()) {
                goals.passThrough(me, place);
                Combatant burden = new Rescue(scene, goals).burden();
                if (burden != null) {
                    goals.passThrough(burden, place);
                }
            }
        }
        stay();
        fight.review();
    }

    private Square end(Route way) {
        return way.squares().isEmpty()
                ? Objects.requireNonNull(me.square())
                : way.squares().get(way.squares().size() - 1);
    }

    /** The feet to squeeze from a square to a place through the friends and the fallen who crowd it; 0 if they don't. */
    private int feetThroughTheCrowd(Landmark place, Square from) {
        List<Combatant> others = new ArrayList<>(fight.combatants());
        others.removeIf(other -> other.equals(me) || !other.isPresent() || (other.isEnemyOf(me) && !other.isDown()));
        List<Combatant> rank =
                others.stream().filter(other -> touches(me, from, other)).toList();
        for (int feet = SQUEEZE; !rank.isEmpty(); feet += SQUEEZE) {
            if (rank.stream()
                    .anyMatch(other -> place.stepsFrom(other, fight.field().grid()) == 0)) {
                // A long line shuffles along to let it by.
                return Math.min(feet, me.bestSpeed());
            }
            others.removeAll(rank);
            List<Combatant> last = rank;
            rank = others.stream()
                    .filter(other -> last.stream().anyMatch(one -> touches(one, one.square(), other)))
                    .toList();
        }
        return 0;
    }

    private boolean touches(Combatant one, @Nullable Square at, Combatant other) {
        return at != null
                && Field.feetBetween(one, at, other) <= Square.FEET
                && fight.field().cover().ofWalls(at, one.space(), other) != Cover.TOTAL;
    }

    private boolean isPressedForTime(int feet) {
        return (long) (goals.deadline(me) - fight.round()) * 2 * me.bestSpeed() <= feet + 2L * me.bestSpeed();
    }

    /** It dashes if it must, unless the blows at its back would cost it too much. */
    private void run(Evasion evasion, Route way, int feet) {
        double blows = scene.partingBlowsAt(end(way));
        boolean near = feet <= me.turn().feetLeft();
        if (blows > 0 && !scene.isNovice()) {
            evasion.take(
                    Maneuver.DISENGAGE,
                    near || blows > (isPressedForTime(feet) ? 1 : Weights.BEARABLE_BLOWS) * me.hp());
        }
        for (int dashes = 0; dashes < 2 && feet > me.turn().feetLeft(); dashes++) {
            evasion.take(Maneuver.DASH, true);
        }
        fight.movement().walk(me, way);
    }

    /** It goes on only as far as takes it no nearer to danger, and otherwise lets its guards clear the way. */
    private void creep(Evasion evasion, Route way) {
        int now = evasion.clearance(Objects.requireNonNull(me.square()));
        int steps = 0;
        int most = me.turn().feetLeft() + (scene.partingBlows() > 0 ? 0 : me.bestSpeed());
        for (int i = 0; i < way.squares().size() && way.costs().get(i) <= most; i++) {
            Square square = way.squares().get(i);
            if (!evasion.isSafe(square) && evasion.clearance(square) < now) {
                break;
            }
            steps = evasion.isSafe(square) || evasion.clearance(square) > now ? i + 1 : steps;
        }
        if (steps == 0) {
            evasion.shelter();
            return;
        }
        Route part = new Route(way.squares().subList(0, steps), way.costs().subList(0, steps), false);
        run(evasion, part, part.feet());
        evasion.take(Maneuver.DODGE, true);
    }

    /** Keeps the rest of its turn from walking it back into the fight. */
    private void stay() {
        me.turn().spendFeet(me.turn().feetLeft());
    }

    /** It tries for the condition that its goal names. Against the clock, a fighter runs past others to get at its quarry. */
    private void pursue() {
        int reach =
                scene.mobility + Math.max(Square.FEET, me.block().repertoire().reach());
        Combatant quarry = Quarry.of(scene, reach);
        if (quarry == null || !goals.hangOn(quarry)) {
            return;
        }
        String condition = goals.conditionSought(quarry);
        if (condition != null && (prefers(condition) || wrestles(quarry, condition))) {
            return;
        }
        boolean hurries = goals.deadline(me) < Integer.MAX_VALUE || goals.destination(quarry) != null;
        if (goals.deadline(me) < Integer.MAX_VALUE
                && !scene.kit.singleMinded
                && (scene.keepsBack() || scene.kit.casts)) {
            comeInRange(quarry);
        } else if (hurries
                && scene.mobility > 0
                && !scene.keepsBack()
                && !scene.kit.casts
                && me.distanceTo(quarry) > reach
                && scene.pressure() == 0) {
            Route way = new Footwork(me, fight).toward(quarry, Square.FEET);
            if (way.arrives()
                    && fight.round() < goals.deadline(me)
                    && new Evasion(scene).take(Maneuver.DASH, !scene.kit.shoots || goals.destination(quarry) == null)) {
                fight.movement().walk(me, way);
            }
        }
    }

    /** One that shoots or casts runs until it has its quarry in sight and in range, and spends no turn on others meanwhile. */
    private void comeInRange(Combatant quarry) {
        Footwork footwork = new Footwork(me, fight);
        int range = scene.kit.shoots ? scene.kit.standoff : Square.FEET;
        if (scene.mobility == 0
                || scene.pressure() > 0
                || fight.round() >= goals.deadline(me)
                || (me.distanceTo(quarry) <= range + scene.mobility && !footwork.isWalledOff(quarry))) {
            return;
        }
        Route way = footwork.toward(quarry, range);
        if (way.arrives() && way.feet() > scene.mobility && new Evasion(scene).take(Maneuver.DASH, true)) {
            fight.movement().walk(me, way);
            stay();
        }
    }

    private boolean prefers(String condition) {
        for (CompiledAction action : me.block().repertoire().everything()) {
            if (action.isHarmful() && action.topics().contains(condition) && Costs.obstacle(me, action) == null) {
                me.prefer(action.key());
                return true;
            }
        }
        return false;
    }

    private boolean wrestles(Combatant quarry, String condition) {
        String hold = condition.equals("grappled")
                ? BasicActions.GRAPPLE
                : condition.equals("prone") ? BasicActions.SHOVE : null;
        if (hold == null || BasicActions.refusal(me, hold, quarry) != null) {
            return false;
        }
        if (scene.mobility > 0 && me.distanceTo(quarry) > Square.FEET) {
            fight.movement().walk(me, new Footwork(me, fight).toward(quarry, Square.FEET));
        }
        if (me.distanceTo(quarry) <= Square.FEET && me.take(Takes.ACTION)) {
            BasicActions.take(me, hold, quarry);
            fight.review();
        }
        return true;
    }
}
