package houserule.statblock.prose;

import static houserule.statblock.prose.Wording.ABILITY;
import static houserule.statblock.prose.Wording.CONDITION;
import static houserule.statblock.prose.Wording.lower;

import houserule.game.sheet.Skill;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A list of d20 rolls, such as "attack rolls and Wisdom saving throws against being charmed". */
final class RollsProse {
    private static final String AND = "(?:,? (?:and|or|as well as) |, )";
    private static final String TOPIC = "(?:(?:being|becoming|the) )?(?:knocked )?(?:" + CONDITION
            + "(?: conditions?)?|poison|diseases?|spells|fear|charm|magic(?!al))";
    private static final String SKILL = Arrays.stream(Skill.values())
            .map(skill -> Names.key(skill).replace('-', ' '))
            .collect(Collectors.joining("|", "(?:", ")"));
    private static final String ITEM = "(?:all |its )?(?:((?:" + ABILITY
            + "-based )?(?:melee |ranged )?(?:weapon |spell )?)attack(?: rolls|s)(?! against)"
            + "|(?:(" + ABILITY + "(?:" + AND + ABILITY
            + "){0,5})(?:-based)? )?(saving throws|saves|(?:ability |skill )?checks|d20 tests)"
            + "(?: (?:made )?(?:against|to (?:resist|avoid(?: or end)?)) (" + TOPIC + "(?:" + AND + "(?:against )?"
            + TOPIC + "){0,9})| (to maintain concentration))?"
            + "|(?:" + ABILITY + " \\()?(" + SKILL
            + ")\\)?(?: checks(?: (?:that rely|based|relying) on (sight|hearing|smell)(?!,| or| and (?:sight|hear|smell)))?|(?= and "
            + ABILITY + " \\())"
            + "|(initiative|concentration)(?: rolls?| checks| saves)?)";

    /** It has no group of its own. */
    static final String LIST =
            (ITEM + "(?:" + AND + "(?:on )?" + ITEM + "){0,6}").replaceAll("(?<!\\\\)\\((?!\\?)", "(?:");

    private static final Pattern NEXT = Wording.pattern("(?:" + AND + ")?(on )?" + ITEM);

    private RollsProse() {}

    /** The rolls as an effect spells them; none if the list offers a choice among them. */
    static List<String> read(String written) {
        String list = lower(written);
        List<String> rolls = new ArrayList<>();
        List<String> carried = List.of("");
        Matcher next = NEXT.matcher(list);
        for (int at = 0; at < list.length(); at = next.end()) {
            if (!next.region(at, list.length()).lookingAt() || next.group().matches(",? or .*")) {
                return List.of();
            }
            // In "Strength checks and saving throws" both are of Strength.
            boolean goesOn = next.group(1) == null && !next.group().contains("all ") && next.group(3) == null;
            List<String> abilities = goesOn ? carried : items(next.group(3));
            carried = next.group(4) == null ? List.of("") : abilities;
            if (next.group(2) != null) {
                abilities.forEach(ability ->
                        rolls.add((ability + " " + next.group(2).replace("-based", "") + "attacks").strip()));
            } else if (next.group(6) != null || next.group(9) != null) {
                rolls.add(Objects.requireNonNullElse(next.group(9), "concentration"));
            } else if (next.group(7) != null) {
                rolls.add(next.group(7) + " checks" + (next.group(8) == null ? "" : " by " + next.group(8)));
            } else {
                add(abilities, next.group(4), items(next.group(5)), rolls);
            }
        }
        return rolls;
    }

    private static void add(List<String> abilities, String said, List<String> topics, List<String> rolls) {
        List<String> kinds = said.equals("d20 tests")
                ? List.of("attacks", "checks", "saves")
                : List.of(said.contains("checks") ? "checks" : "saves");
        for (String ability : abilities) {
            for (String kind : kinds) {
                for (String topic : topics) {
                    String about = topic.replaceFirst(" conditions?$", "")
                            .replaceFirst(".* ", "")
                            .replace("diseases", "disease");
                    rolls.add((ability + " " + kind + (topic.isEmpty() ? "" : " against " + about)).strip());
                }
            }
        }
    }

    private static List<String> items(@Nullable String list) {
        return list == null ? List.of("") : List.of(list.split(AND, -1));
    }
}
