package houserule.input;

import houserule.input.Node.Fields;
import houserule.input.Node.Items;
import houserule.input.Node.Word;
import java.io.StringWriter;
import java.util.List;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/** Writes {@link Node}s as YAML that a person would have typed: whatever is short stays on one line. */
public final class YamlText {
    private static final int SHORT = 100;
    private static final Resolver TAGS = new Resolver();

    private YamlText() {}

    public static String of(Node node) {
        DumperOptions style = new DumperOptions();
        style.setSplitLines(false);
        style.setIndicatorIndent(2);
        style.setIndentWithIndicator(true);
        StringWriter text = new StringWriter();
        new org.yaml.snakeyaml.Yaml(style).serialize(convert(node, 0), text);
        return text.toString();
    }

    private static org.yaml.snakeyaml.nodes.Node convert(Node node, int depth) {
        if (node instanceof Word word) {
            Tag tag = TAGS.resolve(NodeId.scalar, word.text(), true);
            return new ScalarNode(tag, word.text(), null, null, ScalarStyle.PLAIN);
        }
        FlowStyle style = depth > 0 && width(node) <= SHORT ? FlowStyle.FLOW : FlowStyle.BLOCK;
        if (node instanceof Items list) {
            return new SequenceNode(
                    Tag.SEQ,
                    list.items().stream().map(item -> convert(item, depth + 1)).toList(),
                    style);
        }
        List<NodeTuple> entries = node.asFields().entries().stream()
                .map(entry -> new NodeTuple(convert(entry.name(), depth + 1), convert(entry.value(), depth + 1)))
                .toList();
        return new MappingNode(Tag.MAP, entries, style);
    }

    private static int width(Node node) {
        if (node instanceof Fields map) {
            return map.entries().stream()
                    .mapToInt(entry -> width(entry.name()) + width(entry.value()))
                    .sum();
        }
        return node instanceof Word word
                ? word.text().length() + 2
                : node.asList().stream().mapToInt(YamlText::width).sum();
    }
}
