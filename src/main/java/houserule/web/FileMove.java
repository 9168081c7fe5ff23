package houserule.web;

import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import houserule.input.Texts;
import houserule.input.Yaml;
import houserule.rules.RuleFolder;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What it means for the scenarios if a file gets another name, or goes. It writes nothing.
 *
 * @param to empty if it is to be deleted
 */
record FileMove(EditorState desk, String file, String to) {
    /**
     * @param text its own, as it must be in its new place
     * @param others the new text of each scenario that can follow
     * @param broken the scenarios that can't do without it
     */
    record Effects(String text, Map<String, String> others, List<String> broken) {}

    Effects effects(CampaignFolder folder) {
        String own = Objects.requireNonNullElseGet(
                desk.unsaved().get(file), () -> folder.read(file).text());
        boolean isRule = file.startsWith("rules/");
        folder.locate(file);
        if (!to.isEmpty()) {
            folder.locate(to);
        }
        RuleFolder rules = isRule ? desk.loader(folder).rules(folder.rules()) : null;
        if (rules != null && rules.exampleRules().contains(ruleIn(to))) {
            throw new BadInput(
                    Place.of(to), "there is an example rule of this name, whose place it would take. Choose another.");
        }
        Set<String> steps = rules != null && to.isEmpty() ? stepsOf(ruleIn(file), rules) : Set.of();
        Texts texts = folder.texts(desk.unsaved());
        Map<String, String> others = new TreeMap<>();
        List<String> broken = new ArrayList<>(isRule || !to.isEmpty() ? List.of() : desk.scenariosNaming(file, folder));
        for (CampaignFolder.Card card : folder.contents().scenarios()) {
            try {
                String text = texts.read(folder.locate(card.file()));
                String changed = followed(card.file(), text);
                if (!changed.equals(text) && !card.file().equals(file)) {
                    others.put(card.file(), changed);
                }
                if (hasAny(steps, Yaml.parse(text, card.file()))) {
                    broken.add(card.file());
                }
            } catch (BadInput | InvalidPathException unreadable) {
                // It doesn't play as it is, and loading it tells why.
            }
        }
        return new Effects(isRule || to.isEmpty() ? own : Respelling.movedTo(to, file, own), others, broken);
    }

    private String followed(String scenario, String text) {
        if (!file.startsWith("rules/")) {
            return to.isEmpty() ? text : Respelling.following(file, to, scenario, text);
        } else if (!to.isEmpty()) {
            return Respelling.withRuleCalled(ruleIn(file), ruleIn(to), scenario, text);
        }
        List<Edit> edits = new ArrayList<>(List.of(new Edit(Edit.Verb.REMOVE, List.of("settings", ruleIn(file)), "")));
        int listed = Controls.words(Yaml.parse(text, scenario).asFields(), "rules").stream()
                .map(Names::key)
                .toList()
                .indexOf(ruleIn(file));
        if (listed >= 0) {
            edits.add(new Edit(Edit.Verb.REMOVE, List.of("rules", listed), ""));
        }
        return YamlEdit.apply(scenario, text, edits);
    }

    static String ruleIn(String file) {
        return Names.key(file.replaceAll(".*[/\\\\]|\\.\\w+$", ""));
    }

    /** The keys of the steps that a rule declares. */
    static Set<String> stepsOf(String rule, RuleFolder rules) {
        return rules.steps().values().stream()
                .filter(step -> step.rule().equals(rule))
                .map(step -> Names.key(step.name()))
                .collect(Collectors.toSet());
    }

    /** Whether any of some keys is written anywhere in a file. */
    static boolean hasAny(Set<String> keys, Node node) {
        if (node instanceof Node.Fields fields) {
            return fields.entries().stream()
                    .anyMatch(entry -> keys.contains(entry.name().key()) || hasAny(keys, entry.value()));
        }
        return node instanceof Node.Items list && list.items().stream().anyMatch(item -> hasAny(keys, item));
    }
}
