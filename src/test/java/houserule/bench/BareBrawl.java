package houserule.bench;

import java.util.SplittableRandom;

/** The fight of {@code bench/brawl.yaml}, wired into one loop with no rules at all. It is the yardstick for speed. */
final class BareBrawl {
    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] order = {0, 1, 2, 3, 4, 5, 6, 7};
    /** Guards are 0 to 3, and orcs 4 to 7. */
    private final int[] hp = new int[8];

    /** Plays some fights, and gives how many the guards won. */
    int play(int fights) {
        int wins = 0;
        for (int i = 0; i < fights; i++) {
            wins += guardsWin() ? 1 : 0;
        }
        return wins;
    }

    private boolean guardsWin() {
        for (int i = 0; i < 8; i++) {
            hp[i] = i < 4 ? 28 : 30;
            int other = random.nextInt(i + 1);
            int moved = order[other];
            order[other] = order[i];
            order[i] = moved;
        }
        int standing = 0xff;
        for (int turn = 0; ; turn++) {
            int attacker = order[turn & 7];
            if (hp[attacker] <= 0) {
                continue;
            }
            boolean guard = attacker < 4;
            int foes = standing & (guard ? 0xf0 : 0x0f);
            int left = foes;
            for (int skip = random.nextInt(Integer.bitCount(foes)); skip > 0; skip--) {
                left &= left - 1;
            }
            int target = Integer.numberOfTrailingZeros(left);
            int d20 = 1 + random.nextInt(20);
            if (d20 + 5 >= (guard ? 13 : 16)) {
                int sides = guard ? 8 : 12;
                hp[target] -= 4 + random.nextInt(sides) + (d20 == 20 ? 1 + random.nextInt(sides) : 0);
                if (hp[target] <= 0) {
                    standing ^= 1 << target;
                    if (foes == 1 << target) {
                        return guard;
                    }
                }
            }
        }
    }
}
