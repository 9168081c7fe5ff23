package houserule.session;

import houserule.game.state.Combatant;
import java.util.List;

/**
 * Sums over the party. Slot levels are those of its unspent slots.
 *
 * @param pcDeaths rises whenever a PC dies: it counts those who ever died, and once more those who are dead now
 * @param pcDrops how often a PC has dropped to 0 hit points
 */
public record PartyState(
        int hp, int maxHp, int slotLevels, int exhaustion, int standing, int dead, int pcDeaths, int pcDrops) {
    static PartyState of(List<Combatant> party) {
        int hp = 0;
        int maxHp = 0;
        int slotLevels = 0;
        int exhaustion = 0;
        int standing = 0;
        int dead = 0;
        int pcDeaths = 0;
        int pcDrops = 0;
        for (int i = 0; i < party.size(); i++) {
            Combatant member = party.get(i);
            hp += member.health().own();
            maxHp += member.body().isTransformed() ? member.health().baseMaximum() : member.maxHp();
            slotLevels += member.resources().slotLevelsLeft();
            exhaustion += member.exhaustion();
            standing += member.isConscious() ? 1 : 0;
            dead += member.isDead() ? 1 : 0;
            if (member.isPc()) {
                pcDeaths += member.isDead() ? 2 : member.effects().everHad().contains("dead") ? 1 : 0;
                pcDrops += member.toll().drops();
            }
        }
        return new PartyState(hp, maxHp, slotLevels, exhaustion, standing, dead, pcDeaths, pcDrops);
    }
}
