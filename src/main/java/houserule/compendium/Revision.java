package houserule.compendium;

import houserule.input.Edition;
import houserule.input.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entries of one kind in one of an edition's packs. Each takes the place of the older one of its name, and of those under its {@code counterpart_of}. */
final class Revision {
    static final String COUNTERPART_OF = "counterpart_of";

    private final Map<String, Node.Fields> entries = new LinkedHashMap<>();

    /** By the key of an older entry that has another name here, the key of that name. */
    private final Map<String, String> successors = new LinkedHashMap<>();

    /** @param edition what to write into each entry, if this kind of entry can say its edition */
    Revision(Map<String, Node.Fields> written, @Nullable Edition edition) {
        written.forEach((key, entry) -> {
            MergedLayers.listOf(entry, COUNTERPART_OF)
                    .forEach(older -> successors.put(older.asWord().key(), key));
            Node.Fields plain = entry.without(COUNTERPART_OF);
            entries.put(key, edition == null ? plain : plain.with(Edition.KEY, edition.name()));
        });
    }

    Map<String, Node.Fields> entries() {
        return entries;
    }

    /** The key here of what an older name means. */
    String keyOf(String key) {
        return successors.getOrDefault(key, key);
    }

    Set<String> renamed() {
        return successors.keySet();
    }

    /** The first older entry that this one takes the place of under another name. */
    Optional<String> predecessorOf(String key) {
        return successors.entrySet().stream()
                .filter(each -> each.getValue().equals(key))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
