package houserule.lab.finding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A change to a scenario that a DM could make, in one or more parts. */
public record Adjustment(List<Part> parts) {
    public enum Kind {
        COUNT,
        HIT_POINTS,
        /** Reinforcements come in another round, or some who were there from the start (from round 0) come later. */
        WAVE,
        REST,
        /** The round after which the goal is missed. */
        DEADLINE,
        /** From and to are 1 where the party is surprised, -1 where the enemies are, and 0 where nobody is. */
        SURPRISE,
        LEVEL
    }

    /**
     * One change.
     *
     * @param who the creatures that it is about, or empty
     * @param fight the title of the fight that it is about, if there are several
     * @param field with the value, what {@code --set} takes
     */
    public record Part(Kind kind, String who, String fight, int from, int to, String field, String value) {}

    public static Adjustment of(Part part) {
        return new Adjustment(List.of(part));
    }

    public Kind kind() {
        return parts.get(0).kind();
    }

    public boolean isMixed() {
        return parts.stream().anyMatch(part -> part.kind() != kind());
    }

    public Adjustment and(Adjustment more) {
        return new Adjustment(Stream.concat(parts.stream(), more.parts.stream()).toList());
    }

    public Map<String, String> set() {
        Map<String, String> set = new LinkedHashMap<>();
        parts.forEach(part -> set.put(part.field(), part.value()));
        return set;
    }
}
