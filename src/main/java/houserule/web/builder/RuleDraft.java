package houserule.web.builder;

import houserule.input.BadInput;
import houserule.input.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a DM has picked for one rule file. */
public record RuleDraft(String name, String about, List<Part> parts) {
    static final int MOST_PICKS = 200;

    /** One "when", with its "only if" and its "then". */
    public record Part(String when, List<Pick> tests, List<Pick> effects) {}

    /**
     * A phrase, filled in. A blank that is left out holds what it does at first.
     *
     * @param who the path of the creature that it is about, if it is about one
     * @param amounts the phrases in those of its blanks that take one
     * @param branches what follows on each outcome, or on each row of a table
     */
    public record Pick(
            String phrase,
            String who,
            Map<String, String> values,
            Map<String, Pick> amounts,
            List<List<Pick>> branches) {}

    /** The file that the picks come to, and the rule's name in scenarios and reports. */
    public record Written(String rule, String file, String text) {}

    /** A draft is unfinished for most of its life, so that is an answer and no error. */
    public record Attempt(@Nullable Written written, String refusal) {}

    public Attempt attempt() {
        try {
            return new Attempt(write(), "");
        } catch (BadInput e) {
            return new Attempt(null, e.mistakes().get(0).message());
        }
    }

    /** Throws {@link BadInput} for a pick that won't do. */
    public Written write() {
        String rule = DrlText.key(name);
        if (rule.isEmpty()) {
            throw refusal("Give the rule a name with a letter or a digit in it.");
        } else if (parts.isEmpty()) {
            throw refusal("Pick when the rule applies.");
        }
        DraftFile file = new DraftFile(rule, parts.size() > 1);
        String title = DrlText.line(name).replaceFirst("\\.+$", "");
        List<String> rules = new ArrayList<>();
        List<String> sentences = new ArrayList<>();
        for (Part part : parts) {
            PartWriter writer = new PartWriter(part, rules.size() + 1, file);
            rules.add(writer.drl(parts.size() == 1 ? title : title + ", part " + (rules.size() + 1)));
            sentences.add(writer.sentence());
        }
        String summary = title + ". " + (about.isBlank() ? String.join(" ", sentences) : DrlText.line(about));
        return new Written(
                rule,
                "rules/house/" + rule + ".drl",
                DrlText.comment(summary) + "\n" + file.declarations() + String.join("\n", rules));
    }

    static BadInput refusal(String message) {
        return new BadInput(Place.of(""), message);
    }
}
