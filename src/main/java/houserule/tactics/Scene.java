package houserule.tactics;

import houserule.combat.Fight;
import houserule.combat.Goals;
import houserule.game.api.question.Provocation;
import houserule.game.grid.Cover;
import houserule.game.grid.Grid;
import houserule.game.grid.Square;
import houserule.game.sheet.Area;
import houserule.game.sheet.Barred;
import houserule.game.sheet.TacticsSheet;
import houserule.game.sheet.Takes;
import houserule.game.state.Combatant;
import houserule.game.state.Field;
import houserule.game.state.Ongoing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fight as one creature sees it for one decision. Each part is worked out when it is first asked for. */
final class Scene {
    /** Only so many of each side, the nearest, are considered. */
    private static final int MOST_SEEN = 10;

    private static final int CROWD = 100;
    private static final int RINGS = 7;

    /** The mark by which a rule tells tactics that a creature will Disengage with its bonus action as it walks away. */
    private static final String SLIPS_AWAY = "slips-away";

    private static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

    final Combatant me;
    final Fight fight;
    final Kits kits;
    final Kit kit;
    final TacticsSheet orders;
    final TacticsSheet.Play play;
    final Wits wits;

    /** The feet that it may still move for what it decides. */
    final int mobility;

    /** A square that previews are made from, in place of the likeliest. */
    @Nullable
    Square supposed;

    /** Whether a rule that took part in a preview asked where it stood. */
    boolean placeMatters;

    /** The enemy that its wits send it at, once that has been asked. */
    @Nullable
    Combatant opponent;

    private Figure @Nullable [] foes;
    private Figure @Nullable [] friends;
    private double horizon;
    private double foeThreat;
    private double friendThreat;
    private int activeFriends;
    private boolean desperate;
    private boolean wellInHand;
    private int activeFoes;
    private double parting;
    private double pressure;
    private int nearestFoe = Integer.MAX_VALUE;

    Scene(Combatant me, Fight fight, Kits kits, boolean mayMove) {
        this.me = me;
        this.fight = fight;
        this.kits = kits;
        kit = kits.of(me.block());
        orders = me.body().own().tactics();
        play = Objects.requireNonNullElse(orders.play(), TacticsSheet.Play.COMPETENT);
        wits = Wits.of(me, play);
        mobility = mayMove && me.square() != null && !orders.holdPosition()
                ? me.turn().feetLeft()
                : 0;
    }

    boolean isNovice() {
        return play == TacticsSheet.Play.NOVICE;
    }

    /** Whether it plays as a player who knows the game does. */
    boolean isCanny() {
        return !kit.singleMinded
                && (wits == Wits.NOT_ASKED || wits == Wits.CLEVER)
                && (play == TacticsSheet.Play.COMPETENT || play == TacticsSheet.Play.RUTHLESS);
    }

    /** The rounds that its side has left to win in, this one included; very many if there is no deadline. */
    int roundsLeft() {
        Goals goals = fight.goals();
        return goals == null || kit.singleMinded
                ? Integer.MAX_VALUE
                : Math.max(0, goals.deadline(me) - Math.max(1, fight.round())) + 1;
    }

    boolean finishesOff() {
        Boolean told = orders.finishOff();
        return told == null ? play == TacticsSheet.Play.RUTHLESS : told;
    }

    /** Whether a creature is an enemy that it would attack. */
    boolean isFairGame(Combatant other) {
        Goals goals = fight.goals();
        Boolean allowed = (goals == null || !other.isEnemyOf(me)) ? null : Priorities.allowsAttack(this, goals, other);
        if (allowed != null) {
            return allowed;
        }
        return other.isEnemyOf(me)
                && (other.isConscious()
                        || (other.isPresent() && (other.health().isLingering() || finishesOff() || fight.isLull())));
    }

    /** The enemies that it would attack, nearest first. */
    Figure[] foes() {
        if (foes == null) {
            foes = nearest(true);
            for (Figure foe : foes) {
                if (foe.isActive()) {
                    activeFoes++;
                    foeThreat += foe.threat;
                    if (isInReachOf(foe)) {
                        pressure += foe.threat;
                        parting += partingBlow(foe);
                    }
                    nearestFoe = Math.min(nearestFoe, foe.feet);
                }
            }
        }
        return foes;
    }

    /** Its own side, the fallen and the dead too, with itself first. */
    Figure[] friends() {
        if (friends == null) {
            friends = nearest(false);
        }
        return friends;
    }

    /** Ties go by lot, so that nobody is picked on for being listed first. With no grid, the weakest are nearest. */
    private Figure[] nearest(boolean hostile) {
        List<Combatant> all = candidates(hostile);
        Combatant[] kept = new Combatant[MOST_SEEN];
        long[] ranks = new long[MOST_SEEN];
        long lots = me.roller().steadyLot();
        int count = 0;
        Square here = me.square();
        boolean side = me.isFriendly() != hostile;
        for (int i = 0; i < all.size(); i++) {
            Combatant other = all.get(i);
            Square there = other.square();
            long far = here == null
                    ? other.hp()
                    : there == null ? -1 : Math.max(Math.abs(there.x() - here.x()), Math.abs(there.y() - here.y()));
            if (far < 0
                    || (count == MOST_SEEN && far > ranks[count - 1] >> 16 && !other.equals(me))
                    || other.isFriendly() != side) {
                continue;
            }
            if (hostile ? isFairGame(other) : other.isPresent() || (other.isPc() && other.isDead())) {
                long rank = other.equals(me) ? -1 : far << 16 | lot(lots, other);
                int at = count < MOST_SEEN ? count++ : MOST_SEEN;
                for (; at > 0 && ranks[at - 1] > rank; at--) {
                    if (at < MOST_SEEN) {
                        ranks[at] = ranks[at - 1];
                        kept[at] = kept[at - 1];
                    }
                }
                if (at < MOST_SEEN) {
                    ranks[at] = rank;
                    kept[at] = other;
                }
            }
        }
        Figure[] figures = new Figure[count];
        for (int i = 0; i < count; i++) {
            figures[i] = new Figure(kept[i], this);
        }
        return figures;
    }

    /** From 0 up to 1, and the same all through a round. */
    double lot(Combatant other) {
        return lot(me.roller().steadyLot(), other) / 65536.0;
    }

    /** Sixteen bits, the same whoever else is there. */
    private static long lot(long lots, Combatant other) {
        long mixed = (lots + other.name().hashCode()) * SCRAMBLE;
        return ((mixed ^ (mixed >>> 32)) * SCRAMBLE) >>> 48;
    }

    /** In a crowd it looks at the squares around it, ring by ring, and at everyone only if nobody is near. */
    private List<Combatant> candidates(boolean hostile) {
        Square here = me.square();
        if (here == null || fight.combatants().size() < CROWD || me.host() != null) {
            return fight.combatants();
        }
        List<Combatant> near = new ArrayList<>();
        int enough = kit.actions.length == 0 ? 3 : MOST_SEEN;
        for (int ring = 0; ring <= RINGS && (ring < 2 || near.size() < enough); ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    Combatant other = fight.field().at(here.x() + dx, here.y() + dy);
                    if (other != null
                            && (hostile ? isFairGame(other) : !other.isEnemyOf(me))
                            && !near.contains(other)) {
                        near.add(other);
                    }
                }
            }
        }
        return near.isEmpty() || (!hostile && !near.contains(me)) ? fight.combatants() : near;
    }

    Figure sizeUp(Combatant other) {
        for (int i = 0; foes != null && i < foes.length; i++) {
            if (foes[i].creature.equals(other)) {
                return foes[i];
            }
        }
        return new Figure(other, this);
    }

    Figure self() {
        return friends()[0];
    }

    /** How many of the enemies in view are able to fight. */
    int activeFoes() {
        foes();
        return activeFoes;
    }

    /** The damage in a round of the enemies that have it in their reach. */
    double pressure() {
        foes();
        return pressure;
    }

    /** Whether an enemy that is able to fight is within so many feet. */
    boolean hasFoeWithin(int feet) {
        foes();
        return nearestFoe <= feet;
    }

    /** The damage that it would take from opportunity attacks if it walked away. */
    double partingBlows() {
        foes();
        return parting > 0 && provokes() ? parting : 0;
    }

    private boolean provokes() {
        return me.turn().provokes() && (kit.singleMinded || !me.has(SLIPS_AWAY) || !me.canTake(Takes.BONUS_ACTION));
    }

    boolean wouldStrikeItsBack(Figure foe) {
        return foe.isActive() && isInReachOf(foe) && partingBlow(foe) > 0;
    }

    /** The same on the way to a figure, whose own reach it doesn't leave. */
    double partingBlowsToward(Figure goal) {
        double all = partingBlows();
        return all > 0 && goal.hostile && goal.isActive() && isInReachOf(goal)
                ? Math.max(0, all - partingBlow(goal))
                : all;
    }

    private boolean isInReachOf(Figure foe) {
        Square here = me.square();
        return here != null
                && foe.feet <= foe.creature.block().repertoire().reach()
                && fight.field().cover().ofWalls(here, me.space(), foe.creature) != Cover.TOTAL;
    }

    /** The same for the enemies whose reach it would have left, once it stood at a square. */
    double partingBlowsAt(Square square) {
        double sum = 0;
        for (Figure foe : provokes() ? foes() : new Figure[0]) {
            boolean left = foe.isActive()
                    && isInReachOf(foe)
                    && Field.feetBetween(me, square, foe.creature)
                            > foe.creature.block().repertoire().reach();
            sum += left ? partingBlow(foe) : 0;
        }
        return sum;
    }

    /** How many enemies could strike at it for a step from one square to the next. */
    int reachesLeft(int fromX, int fromY, int x, int y) {
        int count = 0;
        int size = me.space();
        for (Figure foe : foes()) {
            Square at = foe.creature.square();
            int reach = foe.creature.block().repertoire().reach() / Square.FEET;
            int space = foe.creature.space();
            boolean left = at != null
                    && Grid.gap(fromX, fromY, size, at.x(), at.y(), space) <= reach
                    && Grid.gap(x, y, size, at.x(), at.y(), space) > reach;
            count += left && foe.isActive() && provokes() && partingBlow(foe) > 0 ? 1 : 0;
        }
        return count;
    }

    private double partingBlow(Figure foe) {
        boolean may = foe.creature.canTake(Takes.REACTION)
                && (!me.game().hears(Provocation.class)
                        || me.game()
                                .ask(new Provocation(foe.creature, me, false))
                                .isProvoked());
        return may ? foe.kit.strikeDamage : 0;
    }

    /** How many more rounds the fight looks like lasting. */
    double horizon() {
        if (horizon == 0) {
            double foeHp = 0;
            double friendHp = 0;
            for (Figure foe : foes()) {
                foeHp += foe.hp;
            }
            for (Figure friend : friends()) {
                if (!friend.creature.isIncapacitated()) {
                    activeFriends++;
                    friendHp += friend.hp;
                    friendThreat += friend.threat;
                }
            }
            double toWin = foeHp / Math.max(1, friendThreat);
            double toLose = friendHp / Math.max(1, foeThreat);
            desperate = toLose < Weights.DESPERATE * toWin;
            wellInHand = toWin <= 1 && toLose > Option.LONGEST;
            horizon = Math.max(1, Math.min(Math.min(Option.LONGEST, roundsLeft()), Math.min(toWin, toLose + 1)));
        }
        return horizon;
    }

    /** Whether its side could well lose. */
    boolean isDesperate() {
        horizon();
        return desperate;
    }

    /** Whether its side will have won within a round, and is in no danger. */
    boolean isWellInHand() {
        horizon();
        return wellInHand;
    }

    /** Its own share of the harm that its side does. */
    double ownShare() {
        horizon();
        return Math.min(1, kit.threat / Math.max(1, friendThreat));
    }

    /** The damage that a creature of either side can expect in a round. */
    double incoming(Figure figure) {
        horizon();
        if (figure.hostile) {
            return friendThreat / Math.sqrt(Math.max(1, activeFoes));
        }
        return foeThreat
                / Math.max(1, activeFriends)
                * (figure.kit.fightsAtRange ? Weights.BACK_RANK : Weights.FRONT_RANK);
    }

    /** What one that fights at range risks by walking up to an enemy, and so to all that stand near that one. */
    double riskOfNearing(Figure foe) {
        if (!keepsBack() || isNovice()) {
            return 0;
        }
        double threat = 0;
        for (Figure other : foes()) {
            threat += other.feet > 2 * Square.FEET && other.creature.distanceTo(foe.creature) <= 3 * Square.FEET
                    ? other.threat
                    : 0;
        }
        return Weights.NEARING * threat * (1 + Math.min(1, threat / Math.max(1, me.hp())));
    }

    /** The least distance to a figure that it can reach on this turn. */
    int closest(Figure figure) {
        Combatant other = figure.creature;
        if (mobility == 0 || me.sourcesBarring(Barred.APPROACH_SOURCE).contains(other)) {
            return figure.feet;
        }
        int overhead = other.altitude() == 0 || me.flySpeed() > 0 || !other.isFlying()
                ? 0
                : Square.FEET * (other.altitude() - fight.field().ground().level(other) - me.space() + 1);
        int least = Math.min(figure.feet, Math.max(Math.max(Square.FEET, overhead), figure.feet - mobility));
        return least < figure.feet && least == Square.FEET && isHemmedIn(other) ? 2 * Square.FEET : least;
    }

    /** Where it would likely stand to be so many feet from a figure. */
    @Nullable
    Square standpoint(Figure figure, int feet) {
        Square here = me.square();
        Square goal = figure.creature.square();
        int steps = (figure.feet - feet) / Square.FEET;
        if (supposed != null || here == null || goal == null || steps <= 0) {
            return supposed != null ? supposed : here;
        }
        return here.toward(goal, steps);
    }

    /** Whether there is no room beside a creature. Room behind one that stands in a rank doesn't count. */
    boolean isHemmedIn(Combatant other) {
        Square at = other.square();
        Square here = me.square();
        if (at == null || here == null || fight.combatants().size() < 6) {
            return false;
        }
        Field field = fight.field();
        int size = me.space();
        int otherSize = other.space();
        int steps = Grid.gap(here.x(), here.y(), size, at.x(), at.y(), otherSize);
        boolean roomBehind = false;
        int rank = 0;
        for (int y = at.y() - size; y <= at.y() + otherSize; y++) {
            for (int x = at.x() - size; x <= at.x() + otherSize; x++) {
                Combatant there = field.at(x, y);
                if (there != null && !there.equals(me)) {
                    rank += !there.equals(other) && there.isEnemyOf(me) ? 1 : 0;
                } else if (field.isFree(x, y, me)) {
                    if (Math.max(Math.abs(x - here.x()), Math.abs(y - here.y())) <= steps) {
                        return false;
                    }
                    roomBehind = true;
                }
            }
        }
        return !roomBehind || rank >= 2;
    }

    /** Whether it does better to keep its distance. One whose aura harms enemies does not, and one whose spell holds them does. */
    boolean keepsBack() {
        Ongoing held = me.concentration();
        if (!kit.fightsAtRange) {
            return held != null
                    && kit.casts
                    && isCanny()
                    && kits.option(held.action()).disables
                    && Thrift.isAtWork(this, held)
                    && activeFoes() > 0;
        }
        Area area = held == null ? null : held.action().sheet().area();
        return area == null || area.shape() != Area.Shape.AURA;
    }
}
