package houserule.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of YAML that knows where it was written. */
public sealed interface Node {
    Place place();

    /** What a message calls this node. */
    String describe();

    /** One value, as typed. It is empty where a key has nothing after it. */
    record Word(String text, Place place) implements Node {
        public String key() {
            return Names.key(text);
        }

        @Override
        public String describe() {
            return text.isEmpty() ? "nothing" : Names.quote(text);
        }
    }

    record Items(List<Node> items, Place place) implements Node {
        @Override
        public String describe() {
            return "a list";
        }
    }

    record Entry(Word name, Node value) {}

    /** A map in the order written. Keys match however they are spelled. */
    record Fields(List<Entry> entries, Place place) implements Node {
        public static Fields empty(Place place) {
            return new Fields(List.of(), place);
        }

        public @Nullable Node get(String name) {
            String key = Names.key(name);
            for (Entry entry : entries) {
                if (entry.name().key().equals(key)) {
                    return entry.value();
                }
            }
            return null;
        }

        /** A copy in which the key has this value, in its old position if it had one. */
        public Fields with(String name, Node value) {
            return with(new Entry(new Word(name, value.place()), value));
        }

        public Fields with(String name, String value) {
            return with(name, new Word(value, place));
        }

        private Fields with(Entry entry) {
            List<Entry> changed = new ArrayList<>(entries);
            String key = entry.name().key();
            changed.replaceAll(old -> old.name().key().equals(key) ? entry : old);
            if (get(key) == null) {
                changed.add(entry);
            }
            return new Fields(changed, place);
        }

        /** The same with no other keys than these. */
        public Fields only(String... keys) {
            List<String> kept = List.of(keys);
            return new Fields(
                    entries().stream()
                            .filter(entry -> kept.contains(entry.name().key()))
                            .toList(),
                    place());
        }

        public Fields without(String name) {
            String key = Names.key(name);
            return new Fields(
                    entries.stream()
                            .filter(entry -> !entry.name().key().equals(key))
                            .toList(),
                    place);
        }

        /** These fields under others: a map overrides key by key, anything else replaces what was there. */
        public Fields overriddenBy(Fields over) {
            Fields merged = new Fields(entries, over.place());
            for (Entry entry : over.entries()) {
                merged = merged.with(
                        get(entry.name().text()) instanceof Fields below && entry.value() instanceof Fields above
                                ? new Entry(entry.name(), below.overriddenBy(above))
                                : entry);
            }
            return merged;
        }

        @Override
        public String describe() {
            return "a map of keys and values";
        }
    }

    /** The items of a list. Anything else counts as a list of one. */
    default List<Node> asList() {
        return this instanceof Items list ? list.items() : List.of(this);
    }

    default Fields asFields() {
        if (this instanceof Fields fields) {
            return fields;
        }
        throw new BadInput(place(), "expected keys and values, as in {key: value}, but found " + describe() + ".");
    }

    default Word asWord() {
        if (this instanceof Word word && !word.text().isEmpty()) {
            return word;
        }
        throw new BadInput(place(), "expected one value, but found " + describe() + ".");
    }
}
