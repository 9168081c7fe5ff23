package houserule.tactics;

import houserule.game.api.Price;
import houserule.game.sheet.Damage;
import houserule.game.sheet.Refresh;
import houserule.game.sheet.ResourceSheet;
import houserule.game.sheet.Summons;
import houserule.game.state.ActiveEffect;
import houserule.game.state.Costs;
import houserule.game.state.Ongoing;
import houserule.game.state.Resource;
import houserule.game.state.Zone;
import java.util.Map;
import java.util.Objects;

/** What it costs, in hit points of worth, to spend slots and uses now and not later. */
final class Thrift {
    private Thrift() {}

    static double cost(Scene scene, Option option) {
        double cost = cost(scene, Costs.price(scene.me, option.action))
                + (option.action.needsConcentration() ? heldSpell(scene) : 0);
        cost += option.action.isInnate() ? castingsForgone(scene, option) : 0;
        cost += option.harmful ? goneForGood(scene, option.action.price()) : 0;
        int slot = option.action.price().slot();
        if (slot > 0 && !scene.kit.singleMinded && !scene.isNovice() && !isAgainstTheClock(scene)) {
            // On a later fight's crowd, an area would do several times as much.
            cost *= option.core.action.isArea()
                            && option.damage > 0
                            && scene.activeFoes() < 2
                            && scene.me.fightsToSaveFor() > 0
                            && !scene.isDesperate()
                    ? Weights.AREA_ON_ONE
                    : 1;
            cost += takesAGreaterSpellsSlot(scene, option) ? Weights.OFFERED_SLOT_LEVEL * slot : 0;
            cost += slot > 1 && option.heal == 0 && scene.isWellInHand() ? Weights.OFFERED_SLOT_LEVEL * slot : 0;
        }
        return option.core.equals(option) ? cost : cost + cost(scene, option.core);
    }

    /** Whether a lesser spell would use up one of the few high slots, for which its caster knows a spell of that very level. */
    static boolean takesAGreaterSpellsSlot(Scene scene, Option option) {
        int slot = option.action.price().slot();
        return slot >= Weights.RARE_SLOT
                && !scene.kit.singleMinded
                && (scene.kit.ownLevels & 1 << slot) != 0
                && Objects.requireNonNullElse(option.sheet.level(), slot) < slot;
    }

    private static boolean isAgainstTheClock(Scene scene) {
        return scene.roundsLeft() <= Option.LONGEST;
    }

    /** Each of a few beads or gems is as dear as the only one would be. */
    private static double goneForGood(Scene scene, Price price) {
        double cost = 0;
        if (!price.resources().isEmpty()) {
            for (Map.Entry<String, Integer> spent : price.resources().entrySet()) {
                Resource doses = scene.me.resources().find(spent.getKey());
                if (doses != null
                        && doses.kind().per() == Refresh.NEVER
                        && doses.max() > 1
                        && doses.max() <= Weights.FEW_DOSES
                        && scene.me.role().stays()) {
                    cost += spent.getValue() * (Weights.A_DOSE + Weights.A_DOSE_SAVED * caution(scene, doses));
                }
            }
        }
        return cost;
    }

    /** The charges that raise an item's spell to a higher level could each have cast it once more. */
    private static double castingsForgone(Scene scene, Option option) {
        int raised = option.action.level() - Objects.requireNonNullElse(option.sheet.level(), 0);
        Damage damage = option.sheet.damage();
        if (raised <= 0 || damage == null || option.action.price().resources().isEmpty()) {
            return 0;
        }
        double turnsToCome = Math.max(0, scene.horizon() - 1) + Option.LONGEST * scene.me.fightsToSaveFor();
        double each = damage.average() * option.sheet.repeats() * (option.action.isArea() ? 2 : 1);
        return Math.min(raised, turnsToCome) * Math.max(0, each - scene.kit.steadyDamage);
    }

    static double cost(Scene scene, Price price) {
        double cost = 0;
        if (price.slot() > 0) {
            Costs.Payment payment = Costs.forSlot(scene.me, price.slot());
            Resource slot = payment == null ? null : payment.resource();
            double saved =
                    slot == null ? 0 : caution(scene, slot) * (1.6 - (double) slot.current() / Math.max(1, slot.max()));
            cost += 1 + price.slot() + saved * (6 + 9 * price.slot());
        }
        if (!price.resources().isEmpty()) {
            for (Map.Entry<String, Integer> spent : price.resources().entrySet()) {
                Resource resource = scene.me.resources().find(spent.getKey());
                if (resource != null
                        && resource.kind().recharge() == 0
                        && resource.kind().per() != Refresh.TURN) {
                    double share = (double) spent.getValue() / Math.max(1, resource.max());
                    cost += spent.getValue() == resource.current() ? riskOfLastCharge(scene, spent.getKey()) : 0;
                    cost += share * (2 + 30 * caution(scene, resource));
                }
            }
        }
        return cost;
    }

    private static double riskOfLastCharge(Scene scene, String key) {
        ResourceSheet sheet = scene.me.body().own().resourceSheet(key);
        return sheet != null && sheet.crumbles() && scene.me.role().stays() && !scene.isDesperate()
                ? Weights.LAST_CHARGE
                : 0;
    }

    /** From 0, to spend freely, toward 1 with many fights ahead. */
    private static double caution(Scene scene, Resource resource) {
        int later = scene.me.role().stays() ? scene.me.game().laterFights() : 0;
        if (resource.kind().per() == Refresh.SHORT_REST && scene.me.game().fightsBeforeARest() == 0) {
            return 0;
        }
        Boolean told = scene.orders.conserve();
        if (told == null ? later == 0 || scene.isNovice() || isAgainstTheClock(scene) : !told) {
            return 0;
        }
        double fights = Math.max(1, later);
        return fights
                / (fights + 1)
                * (resource.kind().per() == Refresh.SHORT_REST ? Weights.BACK_SOON : 1)
                * (scene.isDesperate() ? Weights.IN_DESPAIR : 1);
    }

    /** What would be lost with the spell that it concentrates on. */
    private static double heldSpell(Scene scene) {
        Ongoing held = scene.me.concentration();
        Summons called = held == null ? null : held.action().sheet().summons();
        if (called != null && called.breaksLoose()) {
            return Weights.LOOSED_SUMMONS;
        }
        return held == null || !isAtWork(scene, held)
                ? 0
                : (scene.isNovice() ? Weights.NOVICE_HELD_SPELL : 1)
                                * (held.action().level() == 0
                                        ? Weights.A_HELD_CANTRIP
                                        : 15 + 20 * Math.max(1, held.action().level()))
                        + (scene.isCanny() ? enemiesHeld(scene, held) : 0);
    }

    /** The harm that those whom a spell keeps from fighting would do. */
    private static double enemiesHeld(Scene scene, Ongoing held) {
        double sum = 0;
        for (Figure foe : scene.kits.option(held.action()).disables ? scene.foes() : new Figure[0]) {
            boolean holds = held.effects().stream()
                    .anyMatch(effect -> !effect.isOver() && effect.bearer().equals(foe.creature));
            sum += holds && !foe.creature.isDown() ? foe.kit.threat : 0;
        }
        return sum * scene.horizon();
    }

    static boolean isAtWork(Scene scene, Ongoing held) {
        for (ActiveEffect effect : held.effects()) {
            if (!effect.isOver() && !effect.bearer().isDown()) {
                return true;
            }
        }
        for (Zone zone : scene.fight.field().zones()) {
            if (zone.user().equals(scene.me) && zone.action().equals(held.action())) {
                for (Figure foe : scene.foes()) {
                    if (zone.holds(foe.creature) || held.action().sheet().range() == null) {
                        return true;
                    }
                }
            }
        }
        if (held.action().summons() != null) {
            for (Figure friend : scene.friends()) {
                if (!friend.creature.equals(scene.me)
                        && friend.creature.credited().equals(scene.me)) {
                    return true;
                }
            }
        }
        return false;
    }
}
