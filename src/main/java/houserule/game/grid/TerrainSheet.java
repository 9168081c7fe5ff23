package houserule.game.grid;

import static houserule.input.NameKind.CONDITION;
import static houserule.input.NameKind.TEXT;

import houserule.game.sheet.Ability;
import houserule.game.sheet.Damage;
import houserule.game.sheet.Light;
import houserule.game.sheet.Size;
import houserule.input.Key;
import houserule.input.Names;
import houserule.input.Naming;
import houserule.input.Unreadable;
import org.jspecify.annotations.Nullable;

/** What one letter of a map stands for. */
public record TerrainSheet(
        @Key(value = "What stories, goals and triggers call it.", alone = true) @Naming(TEXT)
        String name,

        @Key("Dealt on entering it and on starting a turn there, once a turn.") @Nullable
        Damage damage,

        @Key("The save against its damage and condition. For a bare pit, the save to catch the edge.") @Nullable
        Ability save,

        @Key(value = "The save's DC, or the DC to force a locked door.", min = 0, max = 100) @Nullable
        Integer dc,

        @Key("A successful save still takes half the damage.")
        boolean half,

        @Key("Gained as the damage is, until the creature's next turn starts.") @Nullable @Naming(CONDITION)
        String condition,

        @Key(value = "Feet that it lies below the floor: a pit.", otherwise = "0", min = 0, max = 1000)
        int depth,

        @Key(value = "Feet that it stands above the floor: a ledge.", otherwise = "0", min = 0, max = 1000)
        int height,

        @Key(value = "The cover that it gives those in or behind it. Total makes it a wall.", otherwise = "none")
        Cover cover,

        @Key("Deep water: creatures swim, and fight by the underwater rules.")
        boolean water,

        @Key("There is no air to come up for, as in a flooded tunnel.")
        boolean airless,

        @Key("How its squares are lit. Default: as the fight is.") @Nullable
        Light light,

        @Key("It is difficult terrain. Default: only if it gives cover.") @Nullable
        Boolean difficult,

        @Key("Makes it a door. Default: closed, if its name is door.") @Nullable
        Door door,

        @Key("Makes it a narrow gap, for creatures up to this size. One size larger squeezes through.") @Nullable
        Size gap,

        @Key(
                "Squares that it covers besides those with its letter: [3, 2], or [3, 2, 6, 4] for a block, or a list of those.")
        @Nullable
        Squares squares) {

    public enum Door {
        OPEN,
        CLOSED,
        LOCKED
    }

    public TerrainSheet {
        if (door == null && Names.key(name).equals("door")) {
            door = Door.CLOSED;
        }
        if (save != null && dc == null) {
            throw new Unreadable("the save has no DC. Add one, as in \"dc: 13\".");
        } else if (dc != null && save == null && door != Door.LOCKED) {
            throw new Unreadable("there is a dc but no save. Add one, as in \"save: dex\".");
        } else if (half && (save == null || damage == null)) {
            throw new Unreadable("\"half\" needs damage, and a save that halves it. Add them, or remove it.");
        } else if (save != null && damage == null && condition == null && (depth == 0 || water)) {
            throw new Unreadable("there is nothing to save against. Add damage, a condition or a depth.");
        } else if (airless && !water) {
            throw new Unreadable("only water can be airless. Add \"water: true\".");
        } else if (depth > 0 && height > 0) {
            throw new Unreadable("terrain has a depth or a height, not both. Remove one.");
        } else if ((depth + height) % Square.FEET != 0) {
            throw new Unreadable(
                    "a depth or height of " + (depth + height) + " feet falls between squares. Round it to 5 feet.");
        }
    }

    /** Whether it hurts or afflicts whoever stands in it. */
    public boolean isHazard() {
        return damage != null || condition != null;
    }

    public boolean isWall() {
        return cover == Cover.TOTAL && door == null;
    }

    /** Whether it is a door that is shut when the fight starts. */
    public boolean isShut() {
        return door != null && door != Door.OPEN;
    }

    public boolean isLowCover() {
        return cover == Cover.HALF || cover == Cover.THREE_QUARTERS;
    }

    public boolean isDifficult() {
        return difficult == null ? isLowCover() : difficult;
    }

    /** Squares above the floor; below it if negative. Water fills its own depth. */
    public int level() {
        return (height - (water ? 0 : depth)) / Square.FEET;
    }
}
