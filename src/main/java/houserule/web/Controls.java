package houserule.web;

import com.fasterxml.jackson.databind.JsonNode;
import houserule.campaign.RuleSummary;
import houserule.input.BadInput;
import houserule.input.Edition;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Node.Fields;
import houserule.input.Node.Word;
import houserule.lab.play.ScenarioLoader;
import houserule.report.Json;
import houserule.rules.DeclaredField;
import houserule.rules.RuleFolder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as it is written, for the page's controls. It needs only sound YAML, so that the controls can mend a
 * scenario that doesn't load.
 *
 * @param listsRules whether it has a {@code rules} key; without one, all house rules are in play
 * @param written by file, all that the scenario and its party file say
 * @param edition the one that it is played by
 * @param mistakes those of the file in the editor, which the scenario may make no use of
 */
record Controls(
        String name,
        boolean readable,
        boolean listsRules,
        List<Switch> rules,
        List<Missing> missing,
        List<CreatureList> sides,
        Map<String, JsonNode> written,
        String edition,
        List<String> editions,
        @Nullable KeyForms forms,
        List<ErrorResponse.Marked> mistakes) {

    record Asked(EditorState desk, String editing) {}

    /**
     * @param listed its place in the scenario's {@code rules}, or -1
     * @param values the settings that the scenario gives, by name
     */
    record Switch(
            RuleSummary card,
            String file,
            boolean on,
            int listed,
            Map<String, JsonNode> values,
            Map<String, Limits> limits) {}

    record Limits(@Nullable Double min, @Nullable Double max) {
        static Limits of(DeclaredField setting) {
            return new Limits(
                    Double.isFinite(setting.min()) ? setting.min() : null,
                    Double.isFinite(setting.max()) ? setting.max() : null);
        }
    }

    /** A rule that the scenario lists or has settings for, and that has no file. */
    record Missing(String name, int listed) {}

    static Controls of(Asked asked, CampaignFolder folder) {
        EditorState desk = asked.desk;

        ScenarioLoader loader = desk.loader(folder);
        RuleFolder rules = loader.rules(folder.rules());
        List<ErrorResponse.Marked> mistakes = FileCheck.of(asked.editing, desk, folder, loader);
        try {
            Fields top = desk.read(desk.scenario(), folder);
            List<CreatureList> sides = CreatureLists.of(top, desk, folder);
            return new Controls(
                    word(top, "name", ""),
                    true,
                    listsRules(top),
                    RuleSummary.all(rules).stream()
                            .map(card -> toSwitch(card, rules, top, folder))
                            .toList(),
                    missing(top, rules),
                    sides,
                    Stream.of(desk.scenario(), sides.get(0).file())
                            .distinct()
                            .collect(Collectors.toMap(file -> file, file -> Json.fromYaml(desk.read(file, folder)))),
                    desk.edition(folder).name(),
                    Edition.all().stream().map(Edition::name).toList(),
                    KeyForms.of(rules),
                    mistakes);
        } catch (BadInput e) {
            return new Controls(
                    "", false, false, List.of(), List.of(), List.of(), Map.of(), "", List.of(), null, mistakes);
        }
    }

    private static Switch toSwitch(RuleSummary card, RuleFolder rules, Fields top, CampaignFolder folder) {
        Map<String, JsonNode> values = new TreeMap<>();
        if (top.get("settings") instanceof Fields settings && settings.get(card.name()) instanceof Fields given) {
            for (RuleSummary.Setting setting : card.settings()) {
                Node value = given.get(setting.name());
                if (value != null) {
                    values.put(setting.name(), Json.fromYaml(value));
                }
            }
        }
        int listed = words(top, "rules").stream().map(Names::key).toList().indexOf(card.name());
        boolean byDefault =
                !(top.get("rules") instanceof Node.Items) && words(top, "rules").isEmpty();
        return new Switch(
                card,
                folder.nameOf(card.file()),
                byDefault ? card.shelf().equals("house") : listed >= 0,
                listed,
                values,
                rules.settings(card.name()).stream().collect(Collectors.toMap(DeclaredField::name, Limits::of)));
    }

    private static List<Missing> missing(Fields top, RuleFolder rules) {
        List<String> listed = words(top, "rules").stream().map(Names::key).toList();
        Stream<String> withSettings = top.get("settings") instanceof Fields settings
                ? settings.entries().stream().map(entry -> entry.name().key())
                : Stream.empty();
        return Stream.concat(listed.stream(), withSettings)
                .distinct()
                .filter(name -> !name.isEmpty() && !name.contains("/"))
                .filter(name -> !rules.houseRules().contains(name)
                        && !rules.exampleRules().contains(name))
                .map(name -> new Missing(name, listed.indexOf(name)))
                .toList();
    }

    static boolean listsRules(Fields top) {
        return top.get("rules") instanceof Word one ? !one.text().isEmpty() : top.get("rules") != null;
    }

    static String word(Fields fields, String key, String otherwise) {
        return fields.get(key) instanceof Word word && !word.text().isEmpty() ? word.text() : otherwise;
    }

    static List<Node> items(@Nullable Node node) {
        return node == null || (node instanceof Word word && word.text().isEmpty()) ? List.of() : node.asList();
    }

    /** What some keys and positions lead to. */
    static @Nullable Node at(Node top, List<Object> path) {
        Node node = top;
        for (Object step : path) {
            if (step instanceof Integer index) {
                node = index >= 0 && index < items(node).size() ? items(node).get(index) : null;
            } else {
                node = node instanceof Fields fields ? fields.get(String.valueOf(step)) : null;
            }
        }
        return node;
    }

    static List<String> words(Fields fields, String key) {
        return items(fields.get(key)).stream()
                .map(item -> item instanceof Word word ? word.text() : "")
                .toList();
    }
}
