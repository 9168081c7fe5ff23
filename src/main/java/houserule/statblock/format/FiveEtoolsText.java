package houserule.statblock.format;

import static houserule.statblock.format.JsonTrees.text;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.statblock.prose.Wording;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints 5etools' entries, tags and spell lists as its pages would. */
final class FiveEtoolsText {
    private static final Pattern TAG = Pattern.compile("\\{@(\\w{1,30}) ?([^{}]{0,2000})}");
    private static final int MOST_NESTED_TAGS = 4;

    private FiveEtoolsText() {}

    static String prose(String tagged) {
        String text = tagged;
        for (int depth = 0; depth < MOST_NESTED_TAGS; depth++) {
            text = TAG.matcher(text).replaceAll(tag -> Matcher.quoteReplacement(printed(tag.group(1), tag.group(2))));
        }
        return text;
    }

    static String prose(JsonNode entry) {
        if (entry.isArray()) {
            return entry.valueStream().map(FiveEtoolsText::prose).collect(Collectors.joining("\n"));
        } else if (entry.has("attackEntries")) {
            return printed("atk", Wording.lower(text(entry, "attackType"))) + " " + prose(entry.path("attackEntries"))
                    + " Hit: " + prose(entry.path("hitEntries"));
        } else if (entry.isObject()) {
            String name = prose(text(entry, "name", "caption")).replaceFirst("[^.:]$", "$0.");
            return name + " " + prose(JsonTrees.either(entry, "entries", "entry", "items", "rows"));
        }
        return prose(text(entry));
    }

    private static String printed(String tag, String body) {
        String[] parts = body.split("\\|", -1);
        String first = parts[0].strip();
        return switch (tag) {
            case "atk", "atkr" -> {
                String kind = first.contains("m") ? (first.contains("r") ? "Melee or Ranged" : "Melee") : "Ranged";
                yield kind
                        + (tag.equals("atkr")
                                ? " Attack Roll:"
                                : first.contains("s") ? " Spell Attack:" : " Weapon Attack:");
            }
            case "hit" -> first.matches("\\d+") ? "+" + first : first;
            case "h" -> "Hit: ";
            case "m" -> "Miss: ";
            case "hom" -> "Hit or Miss: ";
            case "dc" -> "DC " + first;
            case "recharge" -> "(Recharge " + (first.isEmpty() ? "6" : first) + ")";
            case "actSave" -> first + " Saving Throw:";
            case "actSaveFail" ->
                first.isEmpty() ? "Failure:" : first.equals("1") ? "First Failure:" : "Second Failure:";
            case "actSaveFailBy" -> "Failure by " + first + " or More:";
            case "actSaveSuccess" -> "Success:";
            case "actSaveSuccessOrFail" -> "Failure or Success:";
            case "actTrigger" -> "Trigger:";
            case "actResponse" -> "Response:";
            case "chance" -> first + " percent";
            case "damage", "dice", "spell", "quickref", "filter", "book", "adventure", "link" -> first;
            default -> parts.length > 2 && !parts[2].isEmpty() ? parts[2] : first.replaceFirst(" \\[.*", "");
        };
    }

    static String spells(JsonNode casting) {
        StringJoiner lines = new StringJoiner("\n").add(prose(casting.path("headerEntries")));
        list("At will", casting.path("will"), lines);
        list("Constant", casting.path("constant"), lines);
        for (String per : List.of(
                "daily", "restLong", "rest", "weekly", "monthly", "yearly", "recharge", "legendary", "charges")) {
            String heading = switch (per) {
                case "rest" -> "%s/rest";
                case "weekly", "monthly", "yearly" -> "%s/" + per.replace("ly", "");
                case "recharge" -> "Recharge %s";
                case "legendary" -> "%s legendary actions";
                case "charges" -> "%s charges";
                default -> "%s/day";
            };
            casting.path(per)
                    .properties()
                    .forEach(uses ->
                            list(heading.replace("%s", uses.getKey().replace("e", "")), uses.getValue(), lines));
        }
        for (Map.Entry<String, JsonNode> level : casting.path("spells").properties()) {
            String slots = "Level " + level.getKey() + " ("
                    + level.getValue().path("slots").asInt() + " slots)";
            list(
                    level.getKey().equals("0") ? "Cantrips" : slots,
                    level.getValue().path("spells"),
                    lines);
        }
        lines.add(prose(casting.path("ritual")).replace("\n", ", ").replaceFirst(".+", "Rituals are $0"));
        return lines.add(prose(casting.path("footerEntries"))).toString();
    }

    private static void list(String heading, JsonNode spells, StringJoiner lines) {
        if (!spells.isEmpty()) {
            lines.add(heading + ": "
                    + spells.valueStream().map(FiveEtoolsText::prose).collect(Collectors.joining(", ")));
        }
    }
}
