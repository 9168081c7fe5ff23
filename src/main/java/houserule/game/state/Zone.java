package houserule.game.state;

import houserule.game.block.CompiledAction;
import houserule.game.grid.Blast;
import houserule.game.grid.Square;
import houserule.game.log.LogEntry;
import houserule.game.sheet.Area;
import houserule.game.sheet.Cue;
import houserule.game.sheet.Property;
import houserule.game.sheet.ZoneSheet;
import houserule.game.sheet.ZoneSheet.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An area that stays on the field. One that spreads from its user moves with its user. */
public final class Zone {
    private final Combatant user;
    private final CompiledAction action;
    private final Battle battle;
    private final Ongoing ongoing;
    private final List<Combatant> caughtWithNoGrid;
    private final List<Combatant> inside = new ArrayList<>();
    private final List<Combatant> struckThisTurn = new ArrayList<>();
    private @Nullable Blast blast;
    private @Nullable Square placedFrom;
    private @Nullable Combatant turnOf;
    private int round;

    public Zone(
            Combatant user,
            CompiledAction action,
            Battle battle,
            Ongoing ongoing,
            @Nullable Blast blast,
            List<Combatant> caught) {
        this.user = user;
        this.action = action;
        this.battle = battle;
        this.ongoing = ongoing;
        this.blast = blast;
        placedFrom = user.square();
        caughtWithNoGrid = caught;
        inside.addAll(caught);
    }

    public Combatant user() {
        return user;
    }

    public CompiledAction action() {
        return action;
    }

    public ZoneSheet sheet() {
        return Objects.requireNonNull(action.sheet().zone());
    }

    private @Nullable Blast blast() {
        Square at = user.square();
        Area area = Objects.requireNonNull(action.sheet().area());
        if (area.shape() == Area.Shape.AURA && at != null && !at.equals(placedFrom)) {
            placedFrom = at;
            blast = Targeting.blast(battle.field(), user, at, action, at);
        }
        return blast;
    }

    public boolean covers(int x, int y) {
        Blast area = blast();
        return area != null && area.covers(x, y);
    }

    public boolean holds(Combatant creature) {
        Blast area = blast();
        int height = Objects.requireNonNull(action.sheet().area()).feet() / Square.FEET;
        return area == null
                ? caughtWithNoGrid.contains(creature)
                : creature.altitude() <= height + user.altitude() && Field.catches(area, creature);
    }

    boolean isMagical() {
        return action.isSpell() || action.has(Property.MAGICAL);
    }

    /** Whether a creature is within so many feet of a wall, on the side away from where that was raised from. */
    boolean hasBehind(Combatant creature, int feet) {
        Square at = creature.square();
        return blast != null && at != null && blast.hasBehind(at, creature.space(), feet);
    }

    public boolean concerns(Combatant creature) {
        return Targeting.concerns(user, action, creature);
    }

    /** Strikes a creature inside, if this is one of its moments. Entering counts once a turn. */
    public void strike(Combatant creature, Trigger moment) {
        boolean wasInside = inside.remove(creature);
        if (ongoing.isOver() || !holds(creature)) {
            return;
        }
        inside.add(creature);
        if (round != battle.round() || !Objects.equals(turnOf, battle.current())) {
            round = battle.round();
            turnOf = battle.current();
            struckThisTurn.clear();
        }
        boolean due = moment == Trigger.ENTER
                ? sheet().on().contains(Trigger.MOVE)
                        || (!wasInside && sheet().on().contains(moment) && !struckThisTurn.contains(creature))
                : sheet().on().contains(moment);
        if (due && concerns(creature) && Targeting.canAffect(user, action, creature)) {
            struckThisTurn.add(creature);
            if (user.game().log().on()) {
                user.game()
                        .log()
                        .add(
                                LogEntry.Type.ACTION,
                                creature,
                                creature.name() + " is in " + user.name() + "'s " + action.name() + ".");
            }
            user.game().procedures().strike(user, action, ongoing, creature);
        }
        for (int i = 0; moment == Trigger.END_OF_TURN && i < action.riders().size(); i++) {
            CompiledAction rider = action.riders().get(i);
            if (rider.sheet().when() == Cue.END_OF_TURN && concerns(creature)) {
                user.game().procedures().strike(user, rider, ongoing, creature);
            }
        }
    }

    public boolean isPartOf(Ongoing spell) {
        return ongoing.equals(spell);
    }

    /** Drifts straight away from its user. Those that it comes over have not entered it. */
    void moveAway(int feet) {
        Square from = user.square();
        if (blast == null || from == null) {
            return;
        }
        Square at = blast.origin();
        int dx = at.x() - from.x();
        int dy = at.y() - from.y();
        double scale = feet / (double) Square.FEET / Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        Square to = new Square(at.x() + (int) Math.round(dx * scale), at.y() + (int) Math.round(dy * scale));
        if (!battle.field().grid().isWall(to.x(), to.y())) {
            blast = Targeting.blast(battle.field(), user, from, action, to);
            inside.clear();
            battle.combatants().stream().filter(this::holds).forEach(inside::add);
        }
    }

    public void end() {
        ongoing.end();
    }
}
