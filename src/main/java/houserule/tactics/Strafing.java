package houserule.tactics;

import houserule.combat.Fight;
import houserule.game.grid.Square;
import houserule.game.sheet.TacticsSheet;
import houserule.game.sheet.Takes;
import houserule.game.state.Combatant;
import houserule.game.state.Ground;

/** How a ruthless flier fights those on the ground: it dives or reaches down to strike, and ends each turn out of their reach. */
final class Strafing {
    private Strafing() {}

    static boolean suits(Combatant me, Fight fight) {
        TacticsSheet orders = me.body().own().tactics();
        if (orders.play() != TacticsSheet.Play.RUTHLESS
                || orders.holdPosition()
                || me.square() == null
                || !me.block().sheet().improvises()
                || me.flySpeed() == 0
                || !Ground.flies(me)) {
            return false;
        }
        Ground ground = fight.field().ground();
        return ground.top(me) >= ground.level(me) + 2;
    }

    /** The feet from which it can strike and not be struck back. */
    static int safeFeet(Scene scene) {
        int reach = Square.FEET;
        for (Figure foe : scene.foes()) {
            reach = Math.max(
                    reach, foe.isActive() ? foe.creature.block().repertoire().reach() : 0);
        }
        return reach + Square.FEET;
    }

    /** The blows that it would take in rising again from beside a figure. */
    static double toll(Scene scene, Figure target, int feet) {
        double blows = 0;
        for (Figure foe : scene.foes()) {
            int reach = foe.creature.block().repertoire().reach();
            boolean near = feet <= reach && foe.creature.distanceTo(target.creature) <= reach;
            blows += near && foe.isActive() && foe.creature.canTake(Takes.REACTION) ? foe.kit.strikeDamage : 0;
        }
        boolean stranded = feet < safeFeet(scene) && target.feet - feet + 2 * Square.FEET > scene.mobility;
        return (scene.me.turn().provokes() ? blows : 0) + (stranded ? groundFire(scene) : 0);
    }

    /** What those who fight hand to hand would deal to it on the ground. */
    private static double groundFire(Scene scene) {
        double sum = 0;
        for (Figure foe : scene.foes()) {
            sum += foe.isActive() && !foe.kit.fightsAtRange && foe.creature.flySpeed() == 0 ? foe.threat : 0;
        }
        return sum;
    }

    /** Rises out of reach, if the blows at its back come to no more than so much. True if it moved. */
    private static boolean rise(Scene scene, double bearable) {
        Combatant me = scene.me;
        int before = me.altitude();
        int height = scene.fight.field().ground().level(me) + safeFeet(scene) / Square.FEET;
        if (before < height && scene.mobility >= Square.FEET * (height - before) && scene.partingBlows() <= bearable) {
            scene.fight.movement().flyTo(me, height);
        }
        return me.altitude() != before;
    }

    /** As its turn starts, it takes off unless that would cost it a blow, or its enemy is at hand. */
    static boolean takeOff(Scene scene) {
        return !scene.hasFoeWithin(scene.mobility) && rise(scene, 0);
    }

    static void pullUp(Scene scene) {
        rise(scene, groundFire(scene));
    }
}
