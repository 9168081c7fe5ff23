package houserule.statblock;

import static houserule.statblock.prose.Wording.pattern;

import houserule.statblock.format.HeaderLine;
import houserule.statblock.prose.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;

/** Reads the lines of vulnerabilities, resistances and immunities. */
final class DefenseReader {
    private static final Pattern CONDITION = pattern(Wording.CONDITION + "|exhaust(?:ion|ed)|fatigued?|diseased");
    private static final Pattern TYPE = pattern("\\b" + Wording.DAMAGE_TYPE + "\\b");
    private static final Pattern PHYSICAL = pattern("bludgeoning|piercing|slashing");
    private static final Pattern MUNDANE = pattern("non[ -]?magic(?:al)?");
    private static final Pattern UNDERSTOOD = pattern(
            TYPE + "|" + MUNDANE + "|\\b(?:and|or|from|damage|attacks?|weapons?|that|are|is|aren't|not|made|with"
                    + "|non|silver(?:ed)?|adamantine|none)\\b|[,./() -]");

    private static final Map<String, String> CONDITION_NAMES = Map.of(
            "paralysis",
            "paralyzed",
            "petrification",
            "petrified",
            "poison",
            "poisoned",
            "fear",
            "frightened",
            "charm",
            "charmed",
            "blindness",
            "blinded",
            "blind",
            "blinded",
            "deafness",
            "deafened",
            "disease",
            "diseased");

    private DefenseReader() {}

    static void read(SheetBuilder draft) {
        for (HeaderLine line : List.of(
                HeaderLine.VULNERABILITIES,
                HeaderLine.RESISTANCES,
                HeaderLine.IMMUNITIES,
                HeaderLine.CONDITION_IMMUNITIES)) {
            String key = Wording.lower(line.name());
            for (String group : Wording.lower(draft.block.line(line)).split(";", -1)) {
                // A proviso such as "from nonmagical attacks" holds for the weapon types before it, and not for "fire"
                // before them.
                List<String> rest = new ArrayList<>();
                for (String item : group.split(",", -1)) {
                    String word = item.strip().replaceAll("^and | damage$|\\.$", "");
                    word = line == HeaderLine.CONDITION_IMMUNITIES ? CONDITION_NAMES.getOrDefault(word, word) : word;
                    if (word.equals("damage from spells")
                            && line == HeaderLine.RESISTANCES
                            && draft.hasTrait("spell-resistance")) {
                        draft.addTrait(draft.sheet.objectNode().put("name", "spell-resistance"));
                    } else if (CONDITION.matcher(word).matches() && line.compareTo(HeaderLine.IMMUNITIES) >= 0) {
                        draft.sheet
                                .withArrayProperty("condition_immunities")
                                .add(word.replaceFirst("exhausted|fatigued?", "exhaustion"));
                    } else if (TYPE.matcher(word).matches()
                            && !PHYSICAL.matcher(word).matches()
                            && line != HeaderLine.CONDITION_IMMUNITIES) {
                        draft.sheet.withArrayProperty(key).add(word);
                    } else {
                        rest.add(item);
                    }
                }
                String words = String.join(",", rest).strip();
                if (UNDERSTOOD.matcher(words).replaceAll("").isEmpty()
                        && (line != HeaderLine.CONDITION_IMMUNITIES
                                || !TYPE.matcher(words).find())) {
                    defenses(words).forEach(draft.sheet.withArrayProperty(key)::add);
                } else {
                    draft.note(WordUtils.capitalize(key.replace('_', ' ')), words);
                }
            }
        }
    }

    private static List<String> defenses(String words) {
        List<String> types = Wording.all(TYPE, words).distinct().toList();
        if (!MUNDANE.matcher(words).find()) {
            return types;
        }
        String unless = (words.contains("silver") ? " unless silvered" : "")
                + (words.contains("adamantine") ? " unless adamantine" : "");
        boolean weapons = types.size() == 3 && types.stream().allMatch(PHYSICAL.asMatchPredicate());
        return weapons || types.isEmpty()
                ? List.of("nonmagical" + unless)
                : types.stream().map(type -> "nonmagical " + type + unless).toList();
    }
}
