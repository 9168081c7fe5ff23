package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.ABILITY;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.game.sheet.Skill;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A sentence that gives a creature advantage or disadvantage at all times. */
public final class StandingProse {
    private static final String AND = "(?:,? (?:and|or) |, )";
    private static final String TOPIC =
            "(?:being |becoming )?(?:knocked )?(?:" + Wording.CONDITION + "|poison|disease|spells)";
    private static final String SKILL = Arrays.stream(Skill.values())
            .map(skill -> Names.key(skill).replace('-', ' '))
            .collect(Collectors.joining("|", "(?:", ")"));
    private static final Pattern HAS = Pattern.compile("it has (advantage|disadvantage) on (.{1,300}?)\\.?");
    private static final Pattern AGAINST_IT = Pattern.compile(
            "(?:all )?((?:(?:melee|ranged) )?(?:(?:weapon|spell) )?)attack(?:s| rolls) (?:made )?against it (?:have|are made with) (advantage|disadvantage)\\.?");
    private static final Pattern ROLLS =
            Pattern.compile("(?:" + AND + "(?:on )?)?(?:all )?(?:(?:(" + ABILITY + "(?:" + AND + ABILITY
                    + "){0,5}) )?(saving throws|checks)(?: against (" + TOPIC + "(?:" + AND + TOPIC + "){0,9}))?|(?:"
                    + ABILITY + " \\()?(" + SKILL
                    + ")\\)? checks|(initiative)(?: rolls| checks)?)");

    private StandingProse() {}

    /** Adds what the sentence says to an effect, if it is understood whole. */
    public static boolean read(String neutral, ObjectNode effect) {
        Matcher said = AGAINST_IT.matcher(neutral);
        if (said.matches()) {
            effect.withArrayProperty(said.group(2)).add(said.group(1) + "attacks against it");
            return true;
        } else if (!said.usePattern(HAS).matches()) {
            return false;
        }
        List<String> rolls = new ArrayList<>();
        String list = said.group(2);
        Matcher next = ROLLS.matcher(list);
        for (int at = 0; at < list.length(); at = next.end()) {
            if (!next.region(at, list.length()).lookingAt()) {
                return false;
            } else if (next.group(2) == null) {
                rolls.add(next.group(4) == null ? next.group(5) : next.group(4) + " checks");
                continue;
            }
            for (String ability : items(next.group(1))) {
                for (String topic : items(next.group(3))) {
                    rolls.add((ability + " " + next.group(2).replace("saving throws", "saves")
                                    + (topic.isEmpty() ? "" : " against " + topic.replaceFirst(".* ", "")))
                            .strip());
                }
            }
        }
        rolls.forEach(effect.withArrayProperty(said.group(1))::add);
        return true;
    }

    private static List<String> items(@Nullable String list) {
        return list == null ? List.of("") : List.of(list.split(AND, -1));
    }
}
