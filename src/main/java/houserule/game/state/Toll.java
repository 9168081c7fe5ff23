package houserule.game.state;

import houserule.game.api.Blow;
import houserule.game.block.CompiledAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a run has cost a creature, and what it has cost others, for the statistics. */
public final class Toll {
    private static final Set<String> OF_WOUNDS = Set.of("", Health.MASSIVE, DeathSaves.CAUSE, DeathSaves.FINISHED);

    int drops;
    int damageTaken;
    int damageDealt;
    int turnsBegunHurt;

    /** The number of the last of its turns on which it regained hit points without acting. */
    int mendedOnTurn;

    private int uses;
    private @Nullable CompiledAction lastUsed;
    private List<CompiledAction> used = List.of();
    private @Nullable Fate fate;
    private String leftIn = "";

    @Nullable
    Blow lastBlow;

    @Nullable
    String causeOfDeath;

    /** How often it has dropped to 0 hit points. */
    public int drops() {
        return drops;
    }

    public int damageTaken() {
        return damageTaken;
    }

    public int damageDealt() {
        return damageDealt;
    }

    void use(CompiledAction action) {
        uses++;
        if (action.equals(lastUsed)) {
            return;
        }
        lastUsed = action;
        if (used.isEmpty()) {
            used = List.of(action);
        } else if (!used.contains(action)) {
            used = used.size() == 1 ? new ArrayList<>(used) : used;
            used.add(action);
        }
    }

    /** How many times it has used an attack, a spell or another action of its own. */
    public int uses() {
        return uses;
    }

    /** Each of those that it has used, once. */
    public List<CompiledAction> used() {
        return used;
    }

    public void meet(Fate end) {
        fate = end;
    }

    public void leaveHelpless(Combatant self) {
        fate = Fate.HELPLESS;
        leftIn = FightLedger.hindrance(self);
    }

    /** The condition that it was left helpless in, or empty. */
    public String leftIn() {
        return leftIn;
    }

    /** For an enemy who lived to leave its fight, or to see it end. */
    public @Nullable Fate fate() {
        return fate;
    }

    /** What killed it: the last blow if it died of its wounds, else the cause. Null while it lives. */
    public @Nullable String killedBy() {
        return causeOfDeath != null && lastBlow != null && OF_WOUNDS.contains(causeOfDeath)
                ? lastBlow.origin()
                : causeOfDeath;
    }
}
