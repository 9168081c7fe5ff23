package houserule.web.builder;

import houserule.dice.Dice;
import houserule.input.Names;
import houserule.input.Unreadable;
import houserule.rules.text.Outline;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** What the parts of one file share: its settings, its fields for creatures, and the count of picks. */
final class DraftFile {
    private record Field(String code, String doc) {}

    private final String rule;
    private final boolean severalParts;
    private final Map<String, Field> settings = new LinkedHashMap<>();
    private final Map<String, Field> creatureFields = new LinkedHashMap<>();
    private int picks;

    DraftFile(String rule, boolean severalParts) {
        this.rule = rule;
        this.severalParts = severalParts;
    }

    String rule() {
        return rule;
    }

    void countPick() {
        if (++picks > RuleDraft.MOST_PICKS) {
            throw RuleDraft.refusal(
                    "That is past the limit of " + RuleDraft.MOST_PICKS + " picks. Make two rules of it.");
        }
    }

    /** Declares a number or dice, and gives the name that it got. */
    String setting(Blank blank, String typed, int part) {
        String name = blank.name();
        for (int count = 2; settings.containsKey(name); count++) {
            name = blank.name() + "_" + count;
        }
        String code = blank.kind() == Blank.Kind.DICE
                ? "String = " + DrlText.quoted(dice(typed)) + " @spelled(\"dice\")"
                : "int = " + number(blank, typed) + " @min(" + blank.min() + ")"
                        + (blank.max() > 100 ? "" : " @max(" + blank.max() + ")");
        settings.put(name, new Field(name + " : " + code, (severalParts ? "Part " + part + ". " : "") + blank.means()));
        return name;
    }

    private static int number(Blank blank, String typed) {
        String text = typed.strip();
        if (!text.matches("[+-]?\\d{1,9}")
                || Integer.parseInt(text) < blank.min()
                || Integer.parseInt(text) > blank.max()) {
            throw RuleDraft.refusal((text.isEmpty() ? "A number is missing" : Names.quote(text) + " won't do")
                    + ". Give a whole number from " + blank.min() + " to " + blank.max() + ".");
        }
        return Integer.parseInt(text);
    }

    private static String dice(String typed) {
        try {
            return Dice.parse(typed).toString();
        } catch (Unreadable e) {
            throw RuleDraft.refusal(String.valueOf(e.getMessage()));
        }
    }

    String creatureField(Blank blank, String typed) {
        String name = DrlText.key(typed).replace('-', '_');
        if (!name.matches("[a-z][a-z0-9_]*")) {
            throw RuleDraft.refusal(Names.quote(typed) + " won't do as a key. Use plain letters, as in minion.");
        }
        creatureFields.put(name, new Field(name + " : boolean = false", blank.means()));
        return name;
    }

    String declarations() {
        return declare(Outline.SETTINGS, settings.values()) + declare(Outline.CREATURE_FIELDS, creatureFields.values());
    }

    private static String declare(String name, Collection<Field> fields) {
        int width = fields.stream().mapToInt(field -> field.code.length()).max().orElse(0);
        return fields.isEmpty()
                ? ""
                : fields.stream()
                        .map(field -> "    " + StringUtils.rightPad(field.code, width) + "    // " + field.doc + "\n")
                        .collect(Collectors.joining("", "declare " + name + "\n", "end\n\n"));
    }
}
