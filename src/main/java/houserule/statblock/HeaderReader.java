package houserule.statblock;

import static houserule.statblock.prose.Wording.first;
import static houserule.statblock.prose.Wording.lower;
import static houserule.statblock.prose.Wording.pattern;

import com.fasterxml.jackson.databind.node.ObjectNode;
import houserule.dice.Dice;
import houserule.game.sheet.Ability;
import houserule.game.sheet.Armor;
import houserule.game.sheet.Sense;
import houserule.game.sheet.Skill;
import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Unreadable;
import houserule.statblock.format.HeaderLine;
import houserule.statblock.format.RawStatBlock;
import houserule.statblock.prose.Wording;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** Reads the lines at the head of a stat block onto its sheet. */
final class HeaderReader {
    private static final Pattern SIZE = pattern("\\b" + Wording.SIZE + "\\b");
    private static final Pattern TYPE =
            pattern("\\b(" + Wording.CREATURE_TYPE.replace("monstrosity", "monstrosit") + ")");
    private static final Pattern NUMBER = pattern("^(\\d{1,3}(?:,\\d{3})+|\\d{1,9})(?! ?d ?\\d)(?![.,]?\\d)\\b");
    private static final Pattern HIT_DICE = pattern("\\d{1,3} ?d ?\\d{1,3}(?: ?[+-] ?\\d{1,5})?");
    private static final Pattern MOVEMENT = pattern(
            "(?:\\b(walk|fly|swim|climb|burrow)(?:ing)?:? )?(\\d{1,4})(?: ?(?:ft|feet)\\b\\.?(?: (fly|swim|climb|burrow)\\b(?!:? \\d))?)?");

    private static final Pattern BONUS = pattern("(\\p{L}[\\p{L} -]{0,30}?):? ?([+-]? ?\\d{1,2})\\b");
    private static final Pattern UNIMPEDED =
            pattern("darkvision (\\d{1,4}) ft\\.? \\((?:unimpeded by|penetrates) magical darkness\\)");
    private static final Pattern KNOWN_SENSES = pattern(
            UNIMPEDED + "|darkvision|blindsight|tremorsense|truesight|passive|perception|insight|investigation"
                    + "|blind beyond(?: (?:this|that)(?: radius| range| distance)?)?|\\b(?:and|none)\\b|ft\\b|feet\\b|[\\d\\W]");
    private static final Pattern MAGE_ARMOR = pattern("\\d{1,2}(?: \\(| or )(\\d{1,2}) (?:with )?mage armor\\)?");
    private static final int MAGE_ARMOR_CLASS = 13;

    /** Skills of other games that no fight asks for. */
    private static final Pattern IDLE_SKILL = pattern("engineering|culture");

    private static final Pattern SIGNED = pattern("^[+-]?\\d{1,2}\\b");
    private static final Pattern CHALLENGE = pattern("^(?:\\d{1,2} ?/ ?\\d|\\d{1,2}(?:\\.\\d{1,3})?)(?![\\d,])");

    private final SheetBuilder draft;
    private final RawStatBlock block;
    private final ObjectNode sheet;
    /** Whether another monster fills in whatever the block leaves out. */
    private final boolean variant;

    HeaderReader(SheetBuilder draft, boolean variant) {
        this.draft = draft;
        this.block = draft.block;
        this.sheet = draft.sheet;
        this.variant = variant;
    }

    void read() {
        for (HeaderLine line : HeaderLine.values()) {
            if (block.line(line).length() > HeaderLine.LONGEST) {
                throw new BadInput(
                        block.place(),
                        "in " + Names.quote(block.name()) + ": a line is past the limit of " + HeaderLine.LONGEST
                                + " characters.");
            }
        }
        String kind = block.line(HeaderLine.KIND);
        first(SIZE, kind).ifPresent(size -> sheet.put("size", lower(size)));
        first(TYPE, kind).ifPresent(type -> sheet.put("type", lower(type).replaceFirst("sit$", "sity")));
        if (!sheet.has("type") && kind.matches("(?i)" + Wording.SIZE + " " + Wording.FOLK)) {
            sheet.put("type", "humanoid").put("species", lower(kind).replaceFirst(".* ", ""));
        }
        if (!sheet.has("type") && !SIZE.matcher(kind).replaceAll("").isBlank()) {
            draft.note("Type, played as humanoid", kind);
        }
        armorClass();
        hitPoints();
        speed();
        senses();
        bonuses(HeaderLine.SAVES, "saves", Ability.class);
        bonuses(HeaderLine.SKILLS, "skills", Skill.class);
        DefenseReader.read(draft);
        first(CHALLENGE, block.line(HeaderLine.CHALLENGE))
                .ifPresent(cr -> sheet.put("cr", cr.replace(" ", "").replaceFirst("\\.0$", "")));
        if (!sheet.has("cr") && block.line(HeaderLine.CHALLENGE).matches("\\w.*")) {
            draft.note("Challenge", block.line(HeaderLine.CHALLENGE));
        }
        first(SIGNED, block.line(HeaderLine.PROFICIENCY))
                .ifPresent(bonus -> sheet.put("proficiency", Integer.parseInt(bonus)));
        first(SIGNED, block.line(HeaderLine.INITIATIVE))
                .map(Integer::valueOf)
                .filter(bonus -> variant || bonus != modifier(Ability.DEX))
                .ifPresent(bonus -> sheet.put("initiative", bonus));
        String missing = Arrays.stream(Ability.values())
                .filter(ability -> !block.numbers().path("abilities").has(Names.key(ability)))
                .map(Ability::title)
                .collect(Collectors.joining(", "));
        if (!variant && !missing.isEmpty()) {
            draft.note("No score is given for " + missing + ": 10 is used.");
        }
    }

    private int modifier(Ability ability) {
        return Ability.modifier(
                block.numbers().path("abilities").path(Names.key(ability)).asInt(10));
    }

    /** The number that a line starts with. Only a variant can do without the line. */
    private Optional<String> required(HeaderLine line, String what, Optional<String> otherwise) {
        String text = block.line(line);
        Optional<String> number =
                first(NUMBER, text).map(digits -> digits.replace(",", "")).or(() -> otherwise);
        if (number.isEmpty() && !(variant && text.isEmpty())) {
            throw new BadInput(
                    block.place(),
                    Names.quote(block.name()) + " has no " + what
                            + (text.isEmpty() ? "" : ": " + Names.quote(text) + " is not a number")
                            + ". Give it a line such as \""
                            + WordUtils.capitalize(what) + " 15\", or fill it in where the file was made.");
        }
        return number;
    }

    private void armorClass() {
        String text = block.line(HeaderLine.ARMOR_CLASS);
        required(HeaderLine.ARMOR_CLASS, "armor class", Optional.empty()).ifPresent(ac -> sheet.put("ac", ac));
        Matcher armored = MAGE_ARMOR.matcher(text);
        if (armored.matches()
                && Integer.parseInt(armored.group(1)) == MAGE_ARMOR_CLASS + modifier(Ability.DEX)
                && draft.hasTrait("mage-armored")
                && block.features().stream()
                        .anyMatch(feature -> lower(feature.text()).contains("mage armor"))) {
            draft.addTrait(sheet.objectNode().put("name", "mage-armored"));
        } else if (NUMBER.matcher(text)
                .replaceFirst("")
                .replaceAll("\\+\\d \\p{L}", "")
                .matches(".*[\\d+].*")) {
            draft.note("Armor Class, past its first number", text);
        }
        for (String part :
                (text.replaceFirst("\\d+ with .*", "") + "," + block.line(HeaderLine.GEAR)).split("[(),;]| and ", -1)) {
            String gear = lower(part).replaceAll("\\+\\d|\\barmou?r\\b", "").strip();
            try {
                if (Armor.named(gear) != Armor.NONE) {
                    sheet.put(gear.equals("shield") ? "shield" : "armor", gear);
                }
            } catch (Unreadable e) {
                // Scraps, barding and the like are in the number already, and have no weight that a rule could ask for.
            }
        }
    }

    private void hitPoints() {
        String text = block.line(HeaderLine.HIT_POINTS);
        Optional<Dice> dice = first(HIT_DICE, text)
                .filter(written -> !written.startsWith("0"))
                .map(Dice::parse);
        required(HeaderLine.HIT_POINTS, "hit points", dice.map(rolled -> "" + (int) rolled.average()))
                .ifPresent(hp -> sheet.put("hp", hp));
        dice.map(rolled -> rolled.terms().get(0).sides())
                .filter(sides -> variant || sides != 8)
                .ifPresent(sides -> sheet.put("hit_die", "d" + sides));
        if (HIT_DICE.matcher(NUMBER.matcher(text).replaceFirst(""))
                .replaceAll("")
                .matches(".*\\p{L}{3}.*")) {
            draft.note("Hit Points, past its first number", text);
        }
    }

    private void speed() {
        String text = block.line(HeaderLine.SPEED);
        if (lower(text).matches(".*hover(?! false).*")) {
            sheet.put("hover", true);
        }
        Matcher way = MOVEMENT.matcher(text);
        while (way.find()) {
            String how =
                    lower(Objects.requireNonNullElse(way.group(1), Objects.requireNonNullElse(way.group(3), "walk")));
            String key = how.equals("walk") ? "speed" : how;
            if (sheet.has(key)) {
                draft.note("Speed, past its first numbers", text);
            } else if (!how.equals("burrow")) {
                sheet.put(key, way.group(2));
            } else if (!way.group(2).equals("0") && draft.known.hasTrait("burrows")) {
                draft.addTrait(sheet.objectNode().put("name", "burrows").put("range", way.group(2)));
            } else if (!way.group(2).equals("0")) {
                draft.note("Burrowing");
            }
        }
        if (lower(text).matches(".*\\b(?:only|while|when|if|in|with|during)\\b.*")) {
            draft.note("Speed, past its first numbers", text);
        }
        if (!sheet.has("speed") && (sheet.has("fly") || sheet.has("swim"))) {
            sheet.put("speed", 0);
        } else if (!sheet.has("speed") && !variant) {
            draft.note("No speed is given: 30 ft is used.");
        }
    }

    private <E extends Enum<E>> void bonuses(HeaderLine line, String key, Class<E> type) {
        for (MatchResult bonus : BONUS.matcher(block.line(line)).results().toList()) {
            try {
                E which = Names.constant(type, bonus.group(1).replaceFirst("^and ", ""), key);
                int whole = Integer.parseInt(bonus.group(2).replace(" ", ""));
                // Some layouts print all six saves, and those that match the modifier aren't proficient.
                if (variant || !(which instanceof Ability ability) || whole != modifier(ability)) {
                    sheet.withObjectProperty(key).put(Names.key(which), whole);
                }
            } catch (Unreadable e) {
                if (!IDLE_SKILL.matcher(bonus.group(1)).matches()) {
                    draft.note(WordUtils.capitalize(key), bonus.group());
                }
            }
        }
        if (BONUS.matcher(block.line(line)).replaceAll("").matches(".*\\p{L}{3}.*")
                && !lower(block.line(line)).equals("none")) {
            draft.note(WordUtils.capitalize(key) + " with no bonus", block.line(line));
        }
    }

    private void senses() {
        for (Sense sense : Sense.values()) {
            String key = Names.key(sense);
            Wording.all(pattern(key + ":? \\(?(\\d{1,4})"), block.line(HeaderLine.SENSES))
                    .map(Integer::valueOf)
                    .max(Comparator.naturalOrder())
                    .filter(feet -> feet > 0)
                    .ifPresent(feet -> sheet.put(key, feet));
        }
        first(UNIMPEDED, block.line(HeaderLine.SENSES)).ifPresent(feet -> sheet.put("devils_sight", feet));
        if (!KNOWN_SENSES.matcher(block.line(HeaderLine.SENSES)).replaceAll("").isEmpty()) {
            draft.note("Senses, past their ranges", block.line(HeaderLine.SENSES));
        }
        if (Wording.lower(block.line(HeaderLine.SENSES)).contains("blind beyond")) {
            sheet.withArrayProperty("traits").add("blind-beyond");
        }
    }
}
