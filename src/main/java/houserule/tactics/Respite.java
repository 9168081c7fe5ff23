package houserule.tactics;

import houserule.game.sheet.Barred;
import houserule.game.sheet.Lasting;
import houserule.game.sheet.TacticsSheet;
import houserule.game.sheet.Time;
import houserule.game.state.Combatant;
import houserule.game.state.Ongoing;
import java.util.Arrays;

/** What a creature does with the time that it has while every enemy is elsewhere: it heals, it prepares, and it stands ready. */
final class Respite {
    /** The mark by which a rule tells tactics that a creature won't come back if the spell on it is kept up. */
    private static final String GONE_IF_HELD = "gone-if-held";

    /** However much is left to do, a caster waits no longer than this. */
    private static final long LONGEST_WAIT = 5 * Time.ROUND;

    private Respite() {}

    static boolean isOn(Scene scene) {
        if (scene.kit.singleMinded && scene.me.concentration() == null) {
            return false;
        }
        for (Figure foe : scene.foes()) {
            if (!foe.creature.cannot(Barred.BE_REACHED)) {
                return false;
            }
        }
        return scene.foes().length > 0 && !scene.me.isEnclosed();
    }

    private static boolean isForGood(Scene scene) {
        return Arrays.stream(scene.foes()).allMatch(foe -> foe.creature.has(GONE_IF_HELD));
    }

    /** False if that is all of its turn, since no enemy will be back. */
    static boolean use(Scene scene, Footwork footwork) {
        Combatant me = scene.me;
        boolean prepares = prepares(scene.self()) && !scene.isNovice();
        boolean needed = Arrays.stream(scene.friends())
                .anyMatch(friend -> friend.creature.hp() <= Weights.WORTH_HEALING * friend.creature.maxHp());
        boolean busy = prepares
                && needed
                && me.isFriendly()
                && me.role().friendly()
                && Recovery.inALull(me, scene.fight, footwork);
        Ongoing held = me.concentration();
        if (held != null
                && !scene.fight.isLull()
                && held.action().isHarmful()
                && Arrays.stream(scene.kits.option(held.action()).influences).anyMatch(Influence::sidelines)
                && Arrays.stream(scene.foes()).noneMatch(foe -> foe.creature.has(GONE_IF_HELD))
                && (!prepares || hasWaitedLong(held) || (!busy && areFriendsReady(scene)))) {
            me.breakConcentration();
        }
        return !prepares || !isForGood(scene);
    }

    private static boolean hasWaitedLong(Ongoing held) {
        Lasting duration = held.action().sheet().durationAt(held.action().level());
        Long left = held.timeLeft();
        return duration == null || left == null || duration.seconds() - left >= LONGEST_WAIT;
    }

    private static boolean areFriendsReady(Scene scene) {
        return Arrays.stream(scene.friends())
                .skip(1)
                .noneMatch(friend -> prepares(friend)
                        && friend.isActive()
                        && !friend.creature.block().sheet().familiar()
                        && friend.creature.body().own().tactics().play() != TacticsSheet.Play.NOVICE
                        && !friend.creature.has("readied"));
    }

    private static boolean prepares(Figure figure) {
        return !figure.kit.singleMinded;
    }
}
