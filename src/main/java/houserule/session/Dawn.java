package houserule.session;

import houserule.dice.Dice;
import houserule.game.sheet.Refresh;
import houserule.game.sheet.ResourceSheet;
import houserule.game.sheet.Time;
import houserule.game.state.Combatant;
import houserule.game.state.Resource;
import java.util.List;

/**
 * Brings back the charges of magic items, once for each day. A day's dawn comes with the long rest that lies within it,
 * or else as the day ends.
 */
final class Dawn {
    private Dawn() {}

    /** After time has passed between two moments. */
    static void asDaysPass(Combatant creature, long start, long end) {
        long days = end / Time.DAY - start / Time.DAY;
        Long since = creature.body().timeSinceLongRest();
        if (since != null && (end - since) / Time.DAY == start / Time.DAY && bringsDawn(end - since)) {
            days--;
        }
        recharge(creature, days);
    }

    static void afterLongRest(Combatant creature, long now) {
        recharge(creature, bringsDawn(now) ? 1 : 0);
    }

    /** A rest that ends early in a day began in the day before, whose end has brought a dawn already. */
    private static boolean bringsDawn(long endOfRest) {
        return endOfRest % Time.DAY >= Downtime.LONG_REST;
    }

    private static void recharge(Combatant creature, long dawns) {
        for (Resource charges : dawns > 0 ? creature.resources().all() : List.<Resource>of()) {
            if (charges.kind().per() == Refresh.DAWN && charges.held() < charges.full()) {
                recharge(creature, charges, dawns);
            }
        }
    }

    private static void recharge(Combatant creature, Resource charges, long dawns) {
        ResourceSheet sheet = creature.body().own().resourceSheet(charges.kind().key());
        Dice regains = sheet == null ? null : sheet.regains();
        // The bound is for dice that never come to more than 0.
        for (long dawn = 0; dawn < Math.min(dawns, charges.full()) && charges.held() < charges.full(); dawn++) {
            charges.regain(regains == null ? charges.full() : creature.roll(regains, "charges"));
        }
    }
}
