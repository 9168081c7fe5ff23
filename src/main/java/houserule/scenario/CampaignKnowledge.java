package houserule.scenario;

import houserule.compendium.Compendium;
import houserule.input.Node;
import houserule.statblock.Known;
import java.util.Optional;
import java.util.Set;

/** What an imported creature can be joined to. */
record CampaignKnowledge(Compendium compendium, Set<String> traits) implements Known {
    @Override
    public boolean hasTrait(String key) {
        return traits.contains(key);
    }

    @Override
    public Optional<Node.Fields> spell(String name) {
        return compendium.findSpell(name);
    }

    @Override
    public Optional<Node.Fields> monster(String name) {
        return compendium.findMonster(name);
    }

    @Override
    public Optional<Node.Fields> build(String characterClass, int level, String species) {
        return compendium
                .findClass(characterClass)
                .map(found -> compendium.build(Node.Fields.empty(found.place())
                        .with("class", characterClass)
                        .with("level", String.valueOf(level))));
    }
}
