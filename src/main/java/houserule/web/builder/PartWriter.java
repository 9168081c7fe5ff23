package houserule.web.builder;

import houserule.game.api.Creature;
import houserule.game.api.Game;
import houserule.input.Names;
import houserule.rules.vocabulary.Thing;
import houserule.web.builder.RuleDraft.Pick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Turns one "when", with its tests and effects, into a rule of DRL and into a sentence. */
final class PartWriter {
    private static final Phrasebook BOOK = Phrasebook.SHIPPED;
    private static final String INDENT = "    ";
    private static final int LONGEST_LINE = 110;
    private static final int MOST_ROWS = 20;

    /** The same thing in code and in words. */
    private record Said(String drl, String words) {}

    private final int number;
    private final DraftFile file;
    private final Occasion occasion;
    private final List<Thing> things;

    /** By path, what the effects call the things that they use. */
    private final Map<String, String> bound = new LinkedHashMap<>();

    /** The conditions that it makes, which may be spelled nearly like others and are no slips. */
    private final Set<String> own = new LinkedHashSet<>();

    private final Set<String> present = new LinkedHashSet<>();
    private final List<String> firstOfAll = new ArrayList<>();
    private final List<Said> tests;
    private final Said effects;
    private boolean late;
    private boolean loops;

    PartWriter(RuleDraft.Part part, int number, DraftFile file) {
        this.number = number;
        this.file = file;
        occasion = known(BOOK.occasions(), part.when());
        things = occasion.things();
        if (part.effects().isEmpty()) {
            throw RuleDraft.refusal("Pick what happens when " + occasion.say() + ".");
        }
        tests = part.tests().stream()
                .map(pick -> fill(known(BOOK.tests(), pick.phrase()), pick, true))
                .toList();
        effects = effects(part.effects());
    }

    private static <T> T known(Map<String, T> all, String id) {
        T found = all.get(id);
        if (found == null) {
            throw RuleDraft.refusal("The builder has no " + Names.quote(id) + ". Pick something else.");
        }
        return found;
    }

    String sentence() {
        return "When " + occasion.say()
                + (tests.isEmpty()
                        ? ""
                        : tests.stream().map(Said::words).collect(Collectors.joining(" and ", ", if ", "")))
                + ", then " + effects.words.replaceFirst("\\.$", "") + ".";
    }

    String drl(String title) {
        return "rule " + DrlText.title(title) + String.join("", own) + (late ? " salience LAST" : "")
                + (loops ? " no-loop" : "") + "\nwhen\n" + patterns() + "then\n"
                + indented(String.join("\n", firstOfAll)) + indented(effects.drl) + "end\n";
    }

    private String patterns() {
        List<String> inside = new ArrayList<>();
        String event = occasion.moment().name();
        if (!occasion.each().isEmpty()) {
            tests.forEach(test -> inside.add(test.drl));
            return INDENT + event + "()\n" + pattern("$creature : Creature", inside) + " from " + occasion.each()
                    + "\n";
        }
        present.forEach(path -> inside.add(path + " != null"));
        bound.forEach((path, name) -> inside.add(path.isEmpty() ? "" : name + " : " + path));
        inside.removeIf(String::isEmpty);
        tests.forEach(test -> inside.add(test.drl));
        return pattern((bound.containsKey("") ? bound.get("") + " : " : "") + event, inside) + "\n";
    }

    private static String pattern(String head, List<String> inside) {
        if (inside.isEmpty()) {
            return INDENT + head + "()";
        }
        String opening = INDENT + head + "( ";
        StringBuilder text = new StringBuilder(opening).append(inside.get(0));
        for (String next : inside.subList(1, inside.size())) {
            boolean full = text.length() - text.lastIndexOf("\n") + next.length() > LONGEST_LINE;
            text.append(full ? ",\n" + " ".repeat(opening.length()) : ", ").append(next);
        }
        return text + " )";
    }

    private static String indented(String code) {
        return code.lines().map(line -> INDENT + line + "\n").collect(Collectors.joining());
    }

    private Said effects(List<Pick> picks) {
        List<Said> all = picks.stream().map(this::effect).toList();
        return new Said(
                all.stream().map(Said::drl).collect(Collectors.joining("\n")),
                all.stream().map(Said::words).collect(Collectors.joining(", and ")));
    }

    private Said effect(Pick pick) {
        Phrase phrase = known(BOOK.effects(), pick.phrase());
        Said head = fill(phrase, pick, false);
        if (phrase.branches().isEmpty() && !phrase.table()) {
            return head;
        }
        int count = pick.branches().size();
        if (phrase.table() ? count < 2 || count > MOST_ROWS : count != 2) {
            throw RuleDraft.refusal("A table has 2 to " + MOST_ROWS + " rows, and any other roll two outcomes.");
        } else if (pick.branches().stream().allMatch(List::isEmpty)) {
            throw RuleDraft.refusal("Pick what comes of it when " + head.words + ".");
        }
        List<Said> outcomes = pick.branches().stream().map(this::effects).toList();
        StringJoiner words = new StringJoiner("; ", head.words + " (", ")");
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < count; i++) {
            Said outcome = outcomes.get(i);
            if (!outcome.drl.isEmpty()) {
                String label =
                        phrase.table() ? "on " + (i + 1) : phrase.branches().get(i);
                words.add(StringUtils.uncapitalize(label) + ", " + outcome.words);
                boolean brief = pick.branches().get(i).size() == 1 && outcome.drl.matches("\\$.*");
                rows.append("case " + (i + 1) + " -> " + (brief ? outcome.drl : block(outcome)) + "\n");
            }
        }
        return new Said(
                phrase.table()
                        ? "switch ( " + head.drl + " ) {\n" + indented(rows.toString()) + "}"
                        : fork(head.drl, outcomes.get(0), outcomes.get(1)),
                words.toString());
    }

    private static String fork(String test, Said yes, Said no) {
        if (yes.drl.isEmpty()) {
            String opposite =
                    test.endsWith(".isFailure()") ? test.replace(".isFailure()", ".isSuccess()") : "!(" + test + ")";
            return "if ( " + opposite + " ) " + block(no);
        }
        return "if ( " + test + " ) " + block(yes) + (no.drl.isEmpty() ? "" : " else " + block(no));
    }

    private static String block(Said code) {
        return "{\n" + indented(code.drl) + "}";
    }

    private Said fill(Phrase phrase, Pick pick, boolean test) {
        file.countPick();
        late |= phrase.late();
        loops |= phrase.mayCause(occasion.moment());
        Thing subject = subject(phrase, pick, test);
        Map<String, Said> gaps = new HashMap<>();
        for (String gap : phrase.gaps()) {
            switch (gap) {
                case "it" -> gaps.put(gap, new Said(reach(subject, test), nameOf(subject)));
                case "own" -> gaps.put(gap, new Said(DrlText.quoted(ownMark()), ""));
                case "rows" ->
                    gaps.put(gap, new Said(String.valueOf(pick.branches().size()), ""));
                default -> gaps.put(gap, blank(known(BOOK.blanks(), gap), pick, subject, test));
            }
        }
        Said made = gaps.get("own_condition");
        if (made != null && phrase.drl().contains("condition({own_condition})")) {
            own.add(" @own(" + made.drl + ")");
        }
        Said said = new Said(put(phrase.drl(), gaps, Said::drl), put(phrase.say(), gaps, Said::words));
        if (!phrase.first().isEmpty()) {
            gaps.put("it", new Said(reach(subject, false), ""));
            firstOfAll.add(put(phrase.first(), gaps, Said::drl));
        }
        return said;
    }

    private String ownMark() {
        return file.rule() + "-done"
                + (number > 1 || !firstOfAll.isEmpty() ? "-" + number + "-" + (firstOfAll.size() + 1) : "");
    }

    /** What is put in is never looked at again, so a DM's own braces stay as they are. */
    private static String put(String template, Map<String, Said> gaps, Function<Said, String> side) {
        boolean itself = gaps.containsKey("it") && side.apply(gaps.get("it")).isEmpty();
        return Phrase.GAP
                .matcher(itself ? template.replace("{it}.", "") : template)
                .replaceAll(
                        gap -> Matcher.quoteReplacement(side.apply(Objects.requireNonNull(gaps.get(gap.group(1))))));
    }

    private Thing subject(Phrase phrase, Pick pick, boolean test) {
        return occasion.subjects(phrase, things, test).stream()
                .filter(thing -> thing.type() != Creature.class || thing.path().equals(pick.who()))
                .findFirst()
                .orElseThrow(() -> RuleDraft.refusal("\""
                        + Phrase.GAP
                                .matcher(phrase.say()
                                        .replace("{it}", occasion.people().getOrDefault(pick.who(), "it")))
                                .replaceAll("…")
                        + "\" can't be " + (test ? "tested" : "done") + " when " + occasion.say()
                        + ". Remove it, or pick another moment."));
    }

    private String nameOf(Thing thing) {
        return occasion.people().getOrDefault(thing.path(), "it");
    }

    /** How a test or an effect gets hold of a thing. A rule about something that may be missing waits until it is there. */
    private String reach(Thing thing, boolean test) {
        String path = thing.path();
        if (thing.mayBeAbsent()) {
            present.add(path);
        }
        if (thing.type() == Game.class) {
            return path;
        } else if (test) {
            return occasion.each().isEmpty() ? path : "";
        }
        return bound.computeIfAbsent(
                path, absent -> "$" + (path.isEmpty() ? occasion.as() : path.substring(path.lastIndexOf('.') + 1)));
    }

    private Said blank(Blank blank, Pick pick, Thing subject, boolean test) {
        String typed = Objects.requireNonNullElse(pick.values().get(blank.name()), blank.first());
        return switch (blank.kind()) {
            case NUMBER, DICE -> setting(blank, typed);
            case AMOUNT -> {
                Pick amount = pick.amounts().get(blank.name());
                yield amount == null
                        ? setting(blank, typed)
                        : fill(known(BOOK.amounts(), amount.phrase()), amount, test);
            }
            case CREATURE -> {
                // No occasion has more than two people.
                Thing other = occasion.creatures().stream()
                        .filter(each -> !each.path().equals(subject.path()))
                        .findFirst()
                        .orElseThrow();
                yield new Said(reach(other, test), nameOf(other));
            }
            case NAME -> {
                String key = typed.isBlank() && blank.first().isEmpty() ? file.rule() : DrlText.key(typed);
                if (key.isEmpty()) {
                    throw RuleDraft.refusal("A name is missing. Give one such as "
                            + Names.quote(blank.first().isEmpty() ? "nerve" : blank.first()) + ".");
                }
                yield new Said(DrlText.quoted(key), key);
            }
            case FIELD -> {
                String field = file.creatureField(blank, typed);
                yield new Said(DrlText.quoted(field), field);
            }
            case TEXT -> new Said(DrlText.quoted(typed), typed);
            case CHOICE -> new Said(known(blank.choices(), typed), typed);
        };
    }

    private Said setting(Blank blank, String typed) {
        String name = file.setting(blank, typed, number);
        return new Said("settings." + name, "[" + name + "]");
    }
}
