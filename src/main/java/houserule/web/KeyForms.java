package houserule.web;

import houserule.combat.Retreat;
import houserule.game.Spelled;
import houserule.game.grid.TerrainSheet;
import houserule.game.sheet.TacticsSheet;
import houserule.input.Form;
import houserule.input.Key;
import houserule.input.Names;
import houserule.rules.DeclaredField;
import houserule.rules.DeclaredStep;
import houserule.rules.RuleFolder;
import houserule.scenario.FightSheet;
import houserule.scenario.MoraleSheet;
import houserule.scenario.StepKind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys for which the page makes its boxes by itself. They come from the same records as the reference does. */
record KeyForms(
        List<Step> steps,
        List<Field> fight,
        List<Field> tactics,
        List<Field> terrain,
        List<Field> morale,
        List<Field> retreat,
        List<String> conditions) {
    /**
     * @param kind text, number, truth, choice, or what it names: creature, spell, condition or class
     * @param many whether it takes a list
     * @param otherwise its default, or nothing
     */
    record Field(
            String name,
            String kind,
            boolean many,
            List<String> choices,
            @Nullable Double min,
            @Nullable Double max,
            boolean required,
            String otherwise,
            String meaning) {}

    /**
     * @param rule the house rule that brings it, or nothing
     * @param alone the key that one value in the place of its map stands for, or nothing
     */
    record Step(String name, String rule, String meaning, String alone, List<Field> fields) {}

    private static final Map<String, String> NAMES = Map.of(
            "who",
            "creature",
            "focus",
            "creature",
            "surprised",
            "creature",
            "sneaking",
            "creature",
            "spell",
            "spell",
            "condition",
            "condition",
            "class",
            "class");
    private static final Field WHO =
            new Field("who", "creature", true, List.of(), null, null, false, "", "A creature, several, or the party.");

    static KeyForms of(RuleFolder rules) {
        return new KeyForms(
                Stream.concat(
                                Stream.of(StepKind.values()).map(KeyForms::step),
                                rules.steps().values().stream().map(KeyForms::step))
                        .toList(),
                fields(FightSheet.class),
                fields(TacticsSheet.class),
                fields(TerrainSheet.class),
                fields(MoraleSheet.class),
                fields(Retreat.class),
                rules.names().suggestions(Spelled.As.CONDITION).stream()
                        .sorted()
                        .toList());
    }

    private static Step step(StepKind kind) {
        List<Form.KeyedComponent> keys =
                kind.form().isRecord() ? Form.of(kind.form()).fields() : List.of();
        return new Step(
                kind.keyword(),
                "",
                kind.doc(),
                keys.stream()
                        .filter(key -> key.about().alone())
                        .map(Form.KeyedComponent::name)
                        .findFirst()
                        .orElse(""),
                keys.stream().map(KeyForms::field).toList());
    }

    private static Step step(DeclaredStep step) {
        return new Step(
                step.name(),
                step.isBaseGame() ? "" : step.rule(),
                step.doc(),
                "who",
                Stream.concat(Stream.of(WHO), step.fields().stream().map(KeyForms::field))
                        .toList());
    }

    private static List<Field> fields(Class<?> record) {
        return Form.of(record).fields().stream().map(KeyForms::field).toList();
    }

    private static Field field(Form.KeyedComponent key) {
        Class<?> type = key.raw();
        Key about = key.about();
        boolean many = type == List.class;
        String kind = type.isEnum()
                ? "choice"
                : type == boolean.class || type == Boolean.class
                        ? "truth"
                        : type.isPrimitive() || Number.class.isAssignableFrom(type)
                                ? "number"
                                : many && key.name().equals("target")
                                        ? "creature"
                                        : NAMES.getOrDefault(key.name(), "text");
        List<String> choices = type.isEnum()
                ? Stream.of(type.getEnumConstants())
                        .map(each -> Names.key((Enum<?>) each))
                        .toList()
                : List.of();
        return new Field(
                key.name(),
                kind,
                many,
                choices,
                (double) about.min(),
                (double) about.max(),
                key.required(),
                type == boolean.class ? "false" : about.otherwise(),
                about.value());
    }

    private static Field field(DeclaredField field) {
        String type = field.type();
        String kind = !field.allowed().isEmpty()
                ? "choice"
                : type.contains("Creature")
                        ? "creature"
                        : type.matches("(?i)boolean")
                                ? "truth"
                                : type.matches("(?i)int|integer|long|double")
                                        ? "number"
                                        : "condition".equals(field.spelled())
                                                ? "condition"
                                                : NAMES.getOrDefault(field.name(), "text");
        Controls.Limits limits = Controls.Limits.of(field);
        return new Field(
                field.name(),
                kind,
                type.startsWith("List"),
                field.allowed(),
                limits.min(),
                limits.max(),
                field.isRequired(),
                Objects.requireNonNullElse(field.defaultValue(), ""),
                field.doc());
    }
}
