package houserule.web.builder;

import houserule.input.Node;
import houserule.input.Yaml;
import houserule.web.builder.RuleDraft.Pick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads picks from the short YAML of {@code examples.yaml}. */
public final class Drafts {
    private Drafts() {}

    public static RuleDraft draft(String name, String parts) {
        return draft(name, Yaml.parse(parts, name));
    }

    static RuleDraft draft(String name, Node parts) {
        return new RuleDraft(
                name,
                "",
                parts.asList().stream()
                        .map(Node::asFields)
                        .map(part -> new RuleDraft.Part(
                                Phrasebook.text(part, "when", ""), picks(part.get("only_if")), picks(part.get("then"))))
                        .toList());
    }

    private static List<Pick> picks(Node list) {
        return list == null
                ? List.of()
                : list.asList().stream().map(Drafts::pick).toList();
    }

    private static Pick pick(Node written) {
        Node.Entry only = written instanceof Node.Word word
                ? new Node.Entry(word, Node.Fields.empty(word.place()))
                : written.asFields().entries().get(0);
        String[] head = (only.name().text() + " of ").split(" of ", -1);
        Map<String, String> values = new HashMap<>();
        Map<String, Pick> amounts = new HashMap<>();
        List<List<Pick>> branches = new ArrayList<>();
        for (Node.Entry blank : only.value().asFields().entries()) {
            if (blank.value() instanceof Node.Items rows) {
                rows.items().forEach(row -> branches.add(picks(row)));
            } else if (blank.value() instanceof Node.Word word && !word.text().contains(" of ")) {
                values.put(blank.name().text(), word.text());
            } else {
                amounts.put(blank.name().text(), pick(blank.value()));
            }
        }
        return new Pick(head[0], head[1], values, amounts, branches);
    }
}
