package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Hindrance;
import java.util.List;

/** Zones that are images of objects: whom they hide, and how they are found out. Their makers' friends are in on them. */
public final class Images {
    private Images() {}

    /** An enemy that it appears on touches it. */
    static void raise(Zone image, Battle battle) {
        for (Combatant other : battle.combatants()) {
            if (other.square() != null && fools(image, other) && image.holds(other)) {
                findOut(image, other);
            }
        }
    }

    static boolean fools(Zone zone, Combatant viewer) {
        return zone.sheet().image()
                && zone.user().isEnemyOf(viewer)
                && !zone.admitted().contains(viewer);
    }

    static int dc(Zone image) {
        return image.user().spellDcWith(image.action());
    }

    static boolean hides(Zone image, Combatant viewer, Combatant other) {
        return fools(image, viewer)
                && !viewer.equals(other)
                && other.space() * Square.FEET <= image.action().area().feet()
                && liesBetween(image, viewer, other);
    }

    /** With no grid, the smallest image has room for its maker alone. */
    private static boolean liesBetween(Zone image, Combatant one, Combatant other) {
        int squares = image.action().area().feet() / Square.FEET;
        if (one.square() == null) {
            return one.isEnemyOf(other)
                    && (squares > 1
                            ? image.holds(one) || image.holds(other)
                            : image.user().equals(one) || image.user().equals(other));
        }
        return image.holds(one) != image.holds(other)
                || (Math.max(one.altitude(), other.altitude()) < image.user().altitude() + squares
                        && CoverLines.anyBetween(one, other, image::covers));
    }

    /** An attack, or anything else that does damage, gives away each image that it goes through. */
    public static void strikeThrough(Combatant user, CompiledAction action, List<Combatant> targets) {
        Battle battle = user.game().battle();
        if (battle == null
                || battle.field().zones().isEmpty()
                || !(action.isAttack()
                        || (action.isArea() && action.damage() != null)
                        || action.payload().repeats() > 1)) {
            return;
        }
        for (Zone zone : List.copyOf(battle.field().zones())) {
            if (zone.sheet().image() && targets.stream().anyMatch(target -> liesBetween(zone, user, target))) {
                passThrough(zone, user, battle);
            }
        }
    }

    /** A creature, or something of its own, goes through an image. All who would see that one in the open find it out. */
    static void passThrough(Zone image, Combatant creature, Battle battle) {
        for (Combatant viewer : battle.combatants()) {
            if (fools(image, viewer)
                    && viewer.isConscious()
                    && (viewer.equals(creature)
                            || (!viewer.cannot(Barred.SEE)
                                    && Vision.sees(
                                            viewer, creature, Hindrance.ILLUSION.bit() | Hindrance.HIDING.bit())))) {
                findOut(image, viewer);
            }
        }
    }

    static void findOut(Zone image, Combatant viewer) {
        image.admitted().add(viewer);
        viewer.tell(
                "sees through " + image.user().name() + "'s " + image.action().name() + ".");
    }
}
