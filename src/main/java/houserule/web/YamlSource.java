package houserule.web;

import houserule.input.Names;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** The text of a YAML file, and where in it each node is written. */
abstract class YamlSource {
    final String text;

    YamlSource(String text) {
        this.text = text;
    }

    static @Nullable NodeTuple find(MappingNode map, Object key) {
        return map.getValue().stream()
                .filter(entry -> keyOf(entry).equals(Names.key(key.toString())))
                .findFirst()
                .orElse(null);
    }

    static String keyOf(NodeTuple entry) {
        return entry.getKeyNode() instanceof ScalarNode name ? Names.key(name.getValue()) : "";
    }

    static String line(int column) {
        return "\n" + " ".repeat(column);
    }

    static boolean isBlock(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.BLOCK;
    }

    int start(Node node) {
        return offset(node.getStartMark());
    }

    /** The parser has a block end where the next thing starts, which is past any comments between. */
    int end(Node node) {
        if (isBlock(node)) {
            return end(
                    node instanceof MappingNode map
                            ? map.getValue().get(map.getValue().size() - 1).getValueNode()
                            : ((SequenceNode) node)
                                    .getValue()
                                    .get(((SequenceNode) node).getValue().size() - 1));
        }
        return Math.max(
                start(node),
                text.substring(0, offset(node.getEndMark())).stripTrailing().length());
    }

    int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    int afterColon(Node key) {
        return text.indexOf(':', end(key)) + 1;
    }

    int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    String splice(int from, int to, String put) {
        return text.substring(0, from) + put + text.substring(to);
    }
}
