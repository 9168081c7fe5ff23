package houserule.game.state;

import houserule.game.api.AttackRoll;
import houserule.game.block.CompiledAction;
import houserule.game.grid.Square;
import houserule.game.sheet.Damage;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all the {@link Barrier}s of a fight come to for one creature. */
final class Barriers {
    private Barriers() {}

    private static List<Zone> zonesAround(Combatant creature) {
        Battle battle = creature.game().battle();
        return battle == null ? List.of() : battle.field().zones();
    }

    static Stream<Barrier> around(Combatant creature) {
        return zonesAround(creature).stream().map(Zone::barrier).filter(Objects::nonNull);
    }

    /** Whether one stops attacks and spells on their way to a creature, from a user or an area at a square. */
    static boolean part(Combatant user, @Nullable Square from, Combatant target) {
        if (from != null) {
            return part(from, user.altitude(), target);
        }
        return !zonesAround(user).isEmpty()
                && around(user).anyMatch(barrier -> !barrier.solid().bars() && barrier.parts(user, target));
    }

    static boolean part(Square from, int altitude, Combatant target) {
        List<Zone> zones = zonesAround(target);
        Square to = target.square();
        for (int i = 0; i < zones.size() && to != null; i++) {
            Barrier barrier = zones.get(i).barrier();
            if (barrier != null && !barrier.solid().bars() && barrier.parts(from, altitude, to, target)) {
                return true;
            }
        }
        return false;
    }

    static boolean stopStep(Combatant mover, Square from, Square to) {
        return !zonesAround(mover).isEmpty()
                && around(mover).anyMatch(barrier -> barrier.stopsStep(mover, from.x(), from.y(), to.x(), to.y()));
    }

    static boolean fill(Combatant mover, int x, int y) {
        return around(mover).anyMatch(barrier -> barrier.fills(x, y, mover.space(), mover.altitude()));
    }

    /** The greatest height that a creature can rise to, with so much room under the ceiling. */
    static int headroom(Combatant creature, int squares) {
        return zonesAround(creature).isEmpty()
                ? squares
                : around(creature)
                        .map(barrier -> barrier.roofOver(creature))
                        .filter(Objects::nonNull)
                        .reduce(squares, Math::min);
    }

    private static @Nullable CompiledAction hammer(Combatant attacker) {
        return Stream.concat(
                        attacker.block().repertoire().attacks().stream(),
                        attacker.block().repertoire().improvised().stream())
                .filter(attack -> attack.isWeapon()
                        && attack.damage() != null
                        && !attack.isRanged()
                        && Costs.canPay(attacker, attack))
                .max(Comparator.comparingDouble(CompiledAction::averageDamage))
                .orElse(null);
    }

    private static @Nullable Barrier inReach(Combatant attacker, @Nullable CompiledAction weapon) {
        return weapon == null
                ? null
                : around(attacker)
                        .filter(barrier ->
                                barrier.solid().hp() > 0 && barrier.nearest(attacker, weapon.reach()) != null)
                        .findFirst()
                        .orElse(null);
    }

    static boolean canBeStruckBy(Combatant attacker) {
        return inReach(attacker, hammer(attacker)) != null;
    }

    /** Makes a creature's best melee attack on the nearest section that can be hurt, if one is in its reach. */
    static void strike(Combatant attacker, int times) {
        CompiledAction weapon = hammer(attacker);
        Barrier barrier = inReach(attacker, weapon);
        if (weapon != null && barrier != null) {
            attack(attacker, weapon, barrier, Objects.requireNonNull(barrier.nearest(attacker, weapon.reach())), times);
        }
    }

    static void attack(Combatant attacker, CompiledAction attack, Barrier barrier, Square square, int times) {
        AttackRoll roll = Reckoning.attackOnAThing(attacker, attack);
        Damage damage = attack.damage();
        boolean hits = Hacking.hits(roll, barrier.solid().ac());
        attacker.tell((hits ? "hits " : "misses ") + barrier.name() + " with " + attack.name() + ".");
        if (hits && damage != null) {
            barrier.hurt(attacker, damage, roll.isCritical(), times, List.of(square));
        }
    }
}
