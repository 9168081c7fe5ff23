package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Route;
import houserule.combat.Tactics;
import houserule.game.action.Action;
import houserule.game.action.Aim;
import houserule.game.action.Costs;
import houserule.game.action.Repertoire;
import houserule.game.action.Targeting;
import houserule.game.action.Use;
import houserule.game.creature.Creature;
import houserule.game.grid.Square;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.TacticsSheet;
import houserule.game.sheet.Takes;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes for a target, closes in, and attacks. */
public final class TableTactics implements Tactics {
    @Override
    public void takeTurn(Creature creature, Fight fight) {
        Repertoire repertoire = creature.block().repertoire();
        Creature target = target(creature, fight, null);
        if (target == null || repertoire.attacks().isEmpty()) {
            return;
        }
        List<Action> routine = routine(creature, target);
        if (fight.field().hasGrid()
                && !routine.isEmpty()
                && creature.distanceTo(target) > routine.get(0).normalRange()) {
            Route route = fight.paths().toward(creature, target, routine.get(0).normalRange());
            if (route.feet() > creature.turn().feetLeft() && creature.take(Takes.ACTION)) {
                fight.maneuver(creature, Maneuver.DASH, 0);
            }
            fight.movement().walk(creature, route);
        }
        if (routine.isEmpty()
                || !Targeting.reaches(creature, creature.square(), routine.get(0), target)
                || !creature.take(Takes.ACTION)) {
            return;
        }
        creature.turn().recordAttackAction();
        for (Action attack : routine) {
            target = target != null && target.isConscious() ? target : target(creature, fight, attack);
            if (target != null && !creature.isIncapacitated()) {
                Use.perform(creature, attack, Aim.at(target));
            }
        }
    }

    private static List<Action> routine(Creature creature, Creature target) {
        Repertoire repertoire = creature.block().repertoire();
        for (List<Action> routine : repertoire.routines()) {
            if (routine.stream().allMatch(step -> Costs.canPay(creature, step))) {
                return routine;
            }
        }
        for (Action attack : repertoire.attacks()) {
            if (Costs.canPay(creature, attack) && Targeting.canAffect(creature, attack, target)) {
                return List.of(attack);
            }
        }
        return List.of();
    }

    private static @Nullable Creature target(Creature creature, Fight fight, @Nullable Action inRangeOf) {
        TacticsSheet.Target wish = creature.block().tactics().target();
        creature.roller().drawLots("target");
        Creature best = null;
        long bestRank = 0;
        long bestLot = 0;
        for (Creature other : fight.combatants()) {
            if (other.isConscious()
                    && other.isEnemyOf(creature)
                    && (inRangeOf == null || Targeting.reaches(creature, creature.square(), inRangeOf, other))) {
                long rank = wish == TacticsSheet.Target.RANDOM
                        ? 0
                        : wish == TacticsSheet.Target.WEAKEST ? other.hp() : creature.distanceTo(other);
                long lot = creature.roller().lot(other.roller());
                if (best == null || rank < bestRank || (rank == bestRank && lot > bestLot)) {
                    best = other;
                    bestRank = rank;
                    bestLot = lot;
                }
            }
        }
        return best;
    }

    @Override
    public void takeLegendaryAction(Creature creature, Fight fight) {
        for (Action action : creature.block().repertoire().legendary()) {
            if (creature.use(action.key())) {
                return;
            }
        }
    }

    @Override
    public @Nullable Aim aim(Creature user, Action action, Fight fight) {
        Creature target = action.isHarmful() ? target(user, fight, action) : user;
        return target == null ? null : Aim.at(target);
    }

    @Override
    public @Nullable Action strike(Creature attacker, Creature target) {
        return attacker.block().repertoire().attacks().stream()
                .filter(attack -> attack.reach() >= attacker.distanceTo(target)
                        && Costs.canPay(attacker, attack)
                        && Targeting.canAffect(attacker, attack, target))
                .max(Comparator.comparingDouble(Action::averageDamage))
                .orElse(null);
    }

    @Override
    public @Nullable Square destination(Creature creature, int feet, boolean teleport, Fight fight) {
        Creature target = target(creature, fight, null);
        List<Square> way = target == null
                ? List.of()
                : fight.paths().toward(creature, target, Square.FEET).squares();
        return way.isEmpty() ? null : way.get(Math.max(0, Math.min(way.size(), feet / Square.FEET) - 1));
    }

    @Override
    public void recover(List<Creature> party) {
        for (Creature healer : party) {
            for (Action action : healer.block().repertoire().everything()) {
                for (Creature hurt : party) {
                    if (action.heals() && 2 * hurt.hp() <= hurt.maxHp() && Costs.obstacle(healer, action) == null) {
                        Use.take(healer, action, Aim.at(hurt));
                    }
                }
            }
        }
    }
}
