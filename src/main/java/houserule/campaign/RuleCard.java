package houserule.campaign;

import houserule.rules.DeclaredField;
import houserule.rules.RuleFolder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a DM needs to know to use a rule.
 *
 * @param shelf {@code house} or {@code examples}
 */
public record RuleCard(String name, String shelf, String file, String summary, List<Field> settings, List<Step> steps) {
    public record Field(String name, String type, @Nullable String defaultValue, List<String> allowed, String meaning) {
        static List<Field> of(List<DeclaredField> fields) {
            return fields.stream()
                    .map(field ->
                            new Field(field.name(), field.type(), field.defaultValue(), field.allowed(), field.doc()))
                    .toList();
        }
    }

    public record Step(String name, String meaning, List<Field> fields) {}

    public static List<RuleCard> all(RuleFolder rules) {
        return Stream.concat(
                        rules.houseRules().stream().map(rule -> of(rules, rule, "house")),
                        rules.exampleRules().stream().map(rule -> of(rules, rule, "examples")))
                .toList();
    }

    private static RuleCard of(RuleFolder rules, String rule, String shelf) {
        List<Step> steps = rules.steps().values().stream()
                .filter(step -> step.rule().equals(rule))
                .map(step -> new Step(step.name(), step.doc(), Field.of(step.fields())))
                .toList();
        return new RuleCard(
                rule, shelf, rules.place(rule).file(), rules.summary(rule), Field.of(rules.settings(rule)), steps);
    }
}
