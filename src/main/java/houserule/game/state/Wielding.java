package houserule.game.state;

import houserule.game.api.Action;
import houserule.game.api.Creature;
import houserule.game.sheet.CreatureType;
import houserule.game.sheet.Property;
import java.util.List;

/** Tells a weapon that is held from one that a creature was born with. A stat block says so only by its name. */
final class Wielding {
    private static final List<String> BODY_PARTS =
            words("bite claw tusk talon beak gore horns hooves tail tentacle slam fist punch stomp touch unarmed");
    private static final List<String> ARMS = words(
            "sword axe bow club staff hammer dagger spear javelin mace maul flail "
                    + "glaive halberd lance pike morningstar rapier scimitar trident fork harpoon sickle war-pick whip sling");
    /** These are picked up and thrown. One that only starts a name, as in "rock-launch", may come out of the body. */
    private static final List<String> MISSILES = words("rock boulder net");

    private Wielding() {}

    /** Ruling: humanoids and giants hold whatever isn't named for a part of the body, and others only what is named for a weapon or a missile. */
    static boolean isHeld(Creature user, Action attack) {
        if (!attack.isWeapon() || attack.has(Property.UNARMED)) {
            return false;
        }
        String name = attack.key();
        return (user.type() == CreatureType.HUMANOID || user.type() == CreatureType.GIANT)
                ? BODY_PARTS.stream().noneMatch(name::contains)
                : (!name.contains("spike") && ARMS.stream().anyMatch(name::contains))
                        || (attack.isRanged() && MISSILES.contains(name.substring(name.lastIndexOf('-') + 1)));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
