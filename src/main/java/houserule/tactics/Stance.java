package houserule.tactics;

import houserule.game.grid.Cover;
import houserule.game.grid.Square;
import houserule.game.sheet.Area;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import houserule.game.state.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where to end a turn when it matters: apart from friends if an enemy has a breath or a fireball, and in cover if it shoots. */
final class Stance {
    /** Only so many of those who shoot are taken cover from. */
    private static final int MOST_SHOOTERS = 3;

    private final Scene scene;
    private final Combatant me;
    private final Square here;
    private final List<Figure> shooters;
    private final @Nullable Option blast;

    /** Those whose reach it mustn't leave. */
    private final List<Figure> pinning;

    private Stance(Scene scene, List<Figure> shooters, @Nullable Option blast) {
        this.scene = scene;
        this.shooters = shooters;
        this.blast = blast;
        me = scene.me;
        here = Objects.requireNonNull(me.square());
        pinning = scene.partingBlows() == 0
                ? List.of()
                : Arrays.stream(scene.foes()).filter(scene::wouldStrikeItsBack).toList();
    }

    /** Null if neither is a danger. */
    static @Nullable Stance of(Scene scene) {
        boolean spreads = scene.isCanny() && scene.me.summoner() == null;
        boolean shelters = (spreads || (scene.wits == Wits.SOLDIER && scene.keepsBack()))
                && !scene.fight.field().grid().isOpen()
                && scene.pressure() == 0;
        List<Figure> shooters = shelters ? new ArrayList<>() : List.of();
        Option blast = null;
        for (Figure foe : scene.foes()) {
            if (shelters && shooters.size() < MOST_SHOOTERS && foe.kit.fightsAtRange && foe.isActive()) {
                shooters.add(foe);
            }
            Option its = spreads && foe.isActive() ? blastOf(foe) : null;
            if (its != null
                    && its.damage
                            >= Math.max(Weights.FEARSOME_BLAST * scene.me.maxHp(), blast == null ? 0 : blast.damage)) {
                blast = its;
            }
        }
        return blast == null && shooters.isEmpty() ? null : new Stance(scene, shooters, blast);
    }

    /** The worst that it has left, or that will come back. */
    private static @Nullable Option blastOf(Figure foe) {
        for (Option[] row : foe.kit.blasts) {
            for (Option option : row) {
                if (option.sheet.recharge() != null || Costs.canPay(foe.creature, option.action)) {
                    return row[0];
                }
            }
        }
        return null;
    }

    /** The best square that it can walk to unhurt; null if that is its own. */
    @Nullable
    Square best(Footwork footwork) {
        Square[] best = {null};
        double[] least = {risk(here) - Weights.BOTHER / 2};
        scene.fight.paths().around(me, Math.min(scene.mobility, Weights.LONGEST_SIDESTEP), (x, y, feet) -> {
            Square square = new Square(x, y);
            if (feet > 0 && staysInReach(square) && !footwork.isHazard(x, y)) {
                double risk = Weights.A_FOOT * feet + risk(square);
                if (risk < least[0]) {
                    least[0] = risk;
                    best[0] = square;
                }
            }
        });
        return best[0];
    }

    private boolean staysInReach(Square square) {
        for (Figure foe : pinning) {
            if (Field.feetBetween(me, square, foe.creature)
                    > foe.creature.block().repertoire().reach()) {
                return false;
            }
        }
        return true;
    }

    private double risk(Square square) {
        return crowding(square) + exposure(square) + distance(square);
    }

    /** The nearer that a friend is, the likelier one blast takes them both. */
    private double crowding(Square square) {
        if (blast == null) {
            return 0;
        }
        Area area = blast.action.area();
        int span = Math.min(
                Weights.WIDEST_SPREAD,
                switch (area.shape()) {
                    case LINE -> area.width() + 2 * Square.FEET;
                    case SPHERE -> 2 * area.feet();
                    default -> area.feet();
                });
        double sum = 0;
        for (Figure friend : scene.friends()) {
            if (!friend.creature.equals(me) && friend.creature.isPresent() && friend.creature.summoner() == null) {
                sum += Math.max(0, 1 - (Field.feetBetween(me, square, friend.creature) - Square.FEET) / (double) span);
            }
        }
        return Weights.CROWDING * Math.min(blast.damage, me.maxHp()) * sum;
    }

    private double exposure(Square square) {
        double sum = 0;
        for (int i = 0; i < shooters.size(); i++) {
            Figure foe = shooters.get(i);
            sum += Weights.SHARE_OF_SHOTS
                    * foe.threat
                    * switch (Hiding.coverAt(scene, square, foe)) {
                        case NONE -> 1;
                        case HALF -> 1 - Cover.HALF.bonus() * Weights.POINT;
                        case THREE_QUARTERS -> 1 - Cover.THREE_QUARTERS.bonus() * Weights.POINT;
                        case TOTAL -> scene.isCanny() && scene.keepsBack() ? Weights.OUT_OF_SIGHT : 1;
                    };
        }
        return sum;
    }

    /** What it loses by being too far off to fight, or too near for one that keeps back. */
    private double distance(Square square) {
        int nearest = Integer.MAX_VALUE;
        double menace = 0;
        for (Figure foe : scene.foes()) {
            if (foe.isActive()) {
                int feet = Field.feetBetween(me, square, foe.creature);
                nearest = Math.min(nearest, feet);
                menace += foe.kit.fightsAtRange && feet > Square.FEET
                        ? 0
                        : foe.threat * Math.max(0, 1 - feet / (2.0 * Footwork.TOO_CLOSE + Square.FEET));
            }
        }
        double speed = Math.max(Square.FEET, me.bestSpeed());
        if (scene.keepsBack()) {
            int wanted = Math.min(scene.kit.standoff, Weights.FURTHEST_STANDOFF);
            return Weights.NEARING * menace
                    + Weights.A_STEP_BEHIND * scene.kit.threat * Math.max(0, nearest - wanted) / speed;
        }
        int shortBy = Math.max(
                0, nearest - Math.max(Square.FEET, me.block().repertoire().reach()));
        return scene.kit.threat * (Math.min(Weights.A_STEP_BEHIND, shortBy) + shortBy / speed);
    }
}
