package houserule.web.builder;

import houserule.input.Names;
import houserule.input.Node;
import houserule.rules.vocabulary.Published;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A gap in a sentence.
 *
 * @param first what it holds until the DM changes it
 * @param choices the DRL for each thing that can be chosen, by what a DM calls it
 */
public record Blank(String name, Kind kind, String first, int min, int max, String means, Map<String, String> choices) {
    public enum Kind {
        NUMBER,
        /** A number, or a phrase that gives one. */
        AMOUNT,
        DICE,
        /** Another of the occasion's people. */
        CREATURE,
        /** Of a counter, a condition or the like. An empty one is the rule's own. */
        NAME,
        /** A new key for creatures in a scenario. */
        FIELD,
        TEXT,
        CHOICE
    }

    static Blank read(String name, Node.Fields written) {
        Map<String, String> choices = choices(written);
        Kind kind = Stream.of(Kind.values())
                .filter(each -> written.get(Names.key(each)) != null)
                .findFirst()
                .orElse(Kind.CHOICE);
        return new Blank(
                name,
                kind,
                kind == Kind.CHOICE
                        ? Phrasebook.text(
                                written, "first", choices.keySet().iterator().next())
                        : Phrasebook.text(written, Names.key(kind), ""),
                Integer.parseInt(Phrasebook.text(written, "min", "0")),
                Integer.parseInt(Phrasebook.text(written, "max", "0")),
                Phrasebook.text(written, "means", ""),
                choices);
    }

    private static Map<String, String> choices(Node.Fields written) {
        Map<String, String> choices = new LinkedHashMap<>(Phrasebook.texts(written, "choices"));
        Phrasebook.words(written, "words").forEach(word -> choices.put(word, DrlText.quoted(word)));
        for (String name : Phrasebook.words(written, "constants")) {
            Class<?> type = Phrasebook.type(name);
            String prefix = Published.BARE_ENUMS.contains(type) && written.get("in_full") == null ? "" : name + ".";
            for (Object constant : type.getEnumConstants()) {
                Enum<?> each = (Enum<?>) constant;
                choices.put(Names.key(each).replace('-', ' '), prefix + each.name());
            }
        }
        return choices;
    }
}
