package houserule.tactics;

import houserule.combat.Fight;
import houserule.game.action.Use;
import houserule.game.grid.Square;
import houserule.game.sheet.Barred;
import houserule.game.sheet.Maneuver;
import houserule.game.sheet.Takes;
import houserule.game.state.Aim;
import houserule.game.state.BasicActions;
import houserule.game.state.Combatant;
import houserule.game.state.Costs;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A familiar's turn: it distracts an enemy if it can get away again, and otherwise keeps its distance. */
final class FamiliarTurn {
    /** The feet that it puts between itself and the enemy: straight up if it flies, and else along the ground. */
    private static final int HEIGHT = 20;

    private static final int DISTANCE = 40;
    private static final String HELP = "help";

    private final Combatant me;
    private final Fight fight;
    private final Kits kits;
    private final Footwork footwork;

    FamiliarTurn(Combatant me, Fight fight, Kits kits) {
        this.me = me;
        this.fight = fight;
        this.kits = kits;
        footwork = new Footwork(me, fight);
    }

    void play() {
        Scene scene = new Scene(me, fight, kits, true);
        if (vanishes(scene)) {
            scene = new Scene(me, fight, kits, true);
        }
        Combatant foe = me.block().tactics().forbids(HELP) || !me.canTake(Takes.ACTION) ? null : foeToDistract(scene);
        if (foe != null && scene.mobility > 0) {
            footwork.close(footwork.toward(foe, Square.FEET), foe, Square.FEET);
        }
        if (foe != null && BasicActions.refusal(me, HELP, foe) == null && me.take(Takes.ACTION)) {
            BasicActions.take(me, HELP, foe);
        }
        scene = new Scene(me, fight, kits, true);
        if (scene.foes().length == 0 || me.isIncapacitated()) {
            return;
        }
        if (me.take(Takes.ACTION)) {
            me.maneuver(scene.mobility > 0 && scene.partingBlows() > 0 ? Maneuver.DISENGAGE : Maneuver.DODGE);
        }
        if (me.square() != null && scene.mobility > 0) {
            keepClear(scene);
        }
    }

    /** One that can turn invisible does that first. It never attacks, so it stays so. */
    private boolean vanishes(Scene scene) {
        for (Option[] row : scene.kit.actions) {
            Option option = row[0];
            if (!me.cannot(Barred.BE_SEEN)
                    && !option.harmful
                    && Arrays.stream(option.influences)
                            .anyMatch(each -> each.totals().bars(Barred.BE_SEEN))
                    && Costs.obstacle(me, option.action) == null) {
                return Use.take(me, option.action, Aim.at(me));
            }
        }
        return false;
    }

    /** The enemy that its friends are likeliest to attack next: a weak one that they are fighting already. */
    private @Nullable Combatant foeToDistract(Scene scene) {
        return Arrays.stream(scene.foes())
                .filter(foe -> !foe.subdued && !foe.creature.isDown() && canGetAway(scene, foe))
                .map(foe -> foe.creature)
                .min(Comparator.comparing((Combatant foe) -> !me.hasAllyBeside(foe))
                        .thenComparingInt(Combatant::hp))
                .orElse(null);
    }

    private boolean canGetAway(Scene scene, Figure foe) {
        boolean unhindered =
                me.cannot(Barred.PROVOKE) || !foe.creature.canTake(Takes.REACTION) || !foe.creature.canSee(me);
        return me.square() == null || (unhindered && foe.feet - Square.FEET <= scene.mobility - Footwork.TOO_CLOSE);
    }

    private void keepClear(Scene scene) {
        Combatant nearest = scene.foes()[0].creature;
        boolean skyIsSafe = me.flySpeed() > 0 && fight.field().grid().isOpen() && nearest.flySpeed() == 0;
        int wanted = skyIsSafe ? HEIGHT : DISTANCE;
        if (skyIsSafe) {
            fight.movement().flyTo(me, HEIGHT / Square.FEET);
        }
        if (me.distanceTo(nearest) > wanted + Footwork.TOO_CLOSE) {
            fight.movement().walk(me, footwork.toward(nearest, wanted + Footwork.TOO_CLOSE));
        } else if (!skyIsSafe) {
            Square refuge = footwork.refuge(scene, me.turn().feetLeft(), wanted, false);
            if (refuge != null) {
                fight.movement().walk(me, fight.paths().to(me, refuge));
            }
        }
    }
}
