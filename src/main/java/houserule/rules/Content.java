package houserule.rules;

import houserule.game.Spelled;
import java.util.Set;
import java.util.function.Function;

/**
 * The names that the compendium and a scenario hold, as keys, against which those in rule files are checked.
 *
 * @param atHand those that can be listed without reading the whole compendium, which is enough for playing one scenario
 */
public record Content(Function<Spelled.As, Set<String>> names, Function<Spelled.As, Set<String>> atHand) {
    public Content(Function<Spelled.As, Set<String>> names) {
        this(names, names);
    }

    /**
     * @param conditions those that are made outside the rule files
     * @param traits all that any creature could have
     * @param spells all that exist
     */
    public Content(Set<String> conditions, Set<String> traits, Set<String> spells) {
        this(as -> switch (as) {
            case CONDITION -> conditions;
            case TRAIT -> traits;
            case SPELL -> spells;
            default -> Set.of();
        });
    }

    public Set<String> of(Spelled.As as) {
        return names.apply(as);
    }
}
