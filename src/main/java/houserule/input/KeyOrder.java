package houserule.input;

import java.util.List;

/** The keys of a map, in the order in which they were written. */
public record KeyOrder(List<String> keys) {
    /** Whether both were written, and the first before the second. */
    public boolean hasBefore(String first, String second) {
        return keys.contains(first) && keys.indexOf(first) < keys.indexOf(second);
    }
}
