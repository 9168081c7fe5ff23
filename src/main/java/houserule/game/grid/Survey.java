package houserule.game.grid;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What is worked out from a map's squares once. */
final class Survey {
    /** For each corner, the squares above and to the left of it that have a wall or a door. */
    final int[] obstaclesBefore;

    /** The squares beside a hazard that hurts, or above a drop that does. */
    final BitSet brinks = new BitSet();

    /** Only for a map as it was read: one that a fight has changed is soon gone. */
    @Nullable
    CoverCache covers;

    @Nullable
    StepCache steps;

    @Nullable
    Approaches approaches;

    boolean hazards;
    boolean relief;
    boolean lowCover;
    boolean water;
    boolean doorsOrGaps;
    boolean gaps;

    Survey(int width, byte[] kinds, Legend legend, @Nullable ThinWalls thinWalls) {
        obstaclesBefore = new int[(width + 1) * (kinds.length / width + 1)];
        doorsOrGaps = thinWalls != null;
        for (int square = 0; square < kinds.length; square++) {
            TerrainSheet kind = legend.get(kinds[square]);
            boolean obstacle = kind.isWall() || kind.isShut() || (thinWalls != null && thinWalls.touch(square));
            int at = (square / width + 1) * (width + 1) + square % width + 1;
            obstaclesBefore[at] = obstaclesBefore[at - 1]
                    + obstaclesBefore[at - width - 1]
                    - obstaclesBefore[at - width - 2]
                    + (obstacle ? 1 : 0);
            hazards |= kind.isHazard();
            relief |= kind.level() != 0;
            lowCover |= kind.isLowCover();
            gaps |= kind.gap() != null;
            water |= kind.water();
            doorsOrGaps |= kind.isShut() || kind.gap() != null;
        }
        for (int square = 0; square < kinds.length && (hazards || relief); square++) {
            int level = legend.get(kinds[square]).level();
            for (int way = 0; way < 9; way++) {
                int x = square % width + way % 3 - 1;
                int next = square + (way / 3 - 1) * width + way % 3 - 1;
                TerrainSheet beside =
                        x < 0 || x >= width || next < 0 || next >= kinds.length ? null : legend.get(kinds[next]);
                if (beside != null && (beside.damage() != null || beside.level() < level - 1)) {
                    brinks.set(square);
                }
            }
        }
    }
}
