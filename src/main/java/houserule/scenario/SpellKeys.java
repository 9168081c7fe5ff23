package houserule.scenario;

import houserule.compendium.Compendium;
import houserule.input.Names;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The keys of all spells. Listing them reads every spell file, so asking for one doesn't list them. */
final class SpellKeys extends AbstractSet<String> {
    private final Compendium compendium;
    private final Set<String> inScenario;

    SpellKeys(Compendium compendium, Set<String> inScenario) {
        this.compendium = compendium;
        this.inScenario = inScenario;
    }

    @Override
    public boolean contains(Object key) {
        return key instanceof String name
                && (inScenario.contains(name) || compendium.findSpell(name).isPresent());
    }

    @Override
    public Iterator<String> iterator() {
        return all().iterator();
    }

    @Override
    public int size() {
        return all().size();
    }

    private List<String> all() {
        return Stream.concat(
                        inScenario.stream(), compendium.spellNames().stream().map(Names::key))
                .distinct()
                .toList();
    }
}
