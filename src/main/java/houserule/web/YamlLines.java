package houserule.web;

import houserule.input.Yaml;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Moves whole parts of a YAML file, each with the comments above it and inside it. */
final class YamlLines extends YamlSource {
    record Span(int from, int to) {}

    YamlLines(String text) {
        super(text);
    }

    /** The items change places, and what lies between them stays. */
    String moved(SequenceNode list, int from, int to) {
        List<Span> spans = list.getValue().stream()
                .map(item -> isBlock(list) ? lines(dashOf(item), end(item)) : new Span(start(item), end(item)))
                .toList();
        List<Span> order = new ArrayList<>(spans);
        order.add(to, order.remove(from));
        StringBuilder moved = new StringBuilder(text);
        for (int i = spans.size() - 1; i >= 0; i--) {
            moved.replace(spans.get(i).from, spans.get(i).to, textOf(order.get(i)));
        }
        return moved.toString();
    }

    /** A comment may lie between an item and its dash, and have dashes of its own. */
    private int dashOf(Node item) {
        int dash = text.lastIndexOf('-', start(item) - 1);
        while (text.substring(lineStart(dash), dash).contains("#")) {
            dash = text.lastIndexOf('-', dash - 1);
        }
        return dash;
    }

    /** The keys of the only fight go under a new "steps", which stands where the last of them did. */
    String withFightAsStep(Node root) {
        List<Span> keys = ((MappingNode) root)
                .getValue().stream()
                        .filter(entry -> Edit.isOfTheFight(keyOf(entry)))
                        .map(entry -> lines(start(entry.getKeyNode()), end(entry.getValueNode())))
                        .toList();
        StringBuilder step = new StringBuilder("steps:\n  - fight:");
        keys.forEach(key -> step.append(("\n" + textOf(key)).replaceAll("\n(?!\n)", line(6))));
        Span last = keys.get(keys.size() - 1);
        StringBuilder nested = new StringBuilder(splice(last.from, last.to, step.toString()));
        for (int i = keys.size() - 2; i >= 0; i--) {
            int to = keys.get(i).to;
            while (text.charAt(to) == '\n') {
                to++;
            }
            nested.delete(keys.get(i).from, to);
        }
        return nested.toString();
    }

    /** The lines of a key at the top of the file, from the key itself on. */
    Span entry(String key, String file) {
        NodeTuple entry = Yaml.located(text, file) instanceof MappingNode top && isBlock(top) ? find(top, key) : null;
        if (entry == null) {
            throw YamlEdit.refusal(file);
        }
        return new Span(start(entry.getKeyNode()), lineEnd(end(entry.getValueNode())));
    }

    String textOf(Span span) {
        return text.substring(span.from, span.to);
    }

    /** Comments that open the file are about all of it, so they stay. */
    private Span lines(int from, int to) {
        int first = lineStart(from);
        while (first > 0
                && text.substring(lineStart(first - 1), first).stripLeading().startsWith("#")) {
            first = lineStart(first - 1);
        }
        return new Span(first == 0 ? lineStart(from) : first, lineEnd(to));
    }
}
