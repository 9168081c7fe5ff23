package houserule.web;

import houserule.input.BadInput;
import houserule.input.Names;
import houserule.input.Place;
import houserule.input.Yaml;
import houserule.input.YamlText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.comments.CommentType;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.CommentToken;

/** Makes an {@link Edit} by changing the fewest characters, so that comments and layout stay as the DM wrote them. */
final class YamlEdit {
    private static final int LONGEST_LINE = 100;
    private static final List<String> OPENING_KEYS = List.of("name", "description", "rules", "settings");

    private final String text;
    private final Edit edit;

    private YamlEdit(String text, Edit edit) {
        this.text = text;
        this.edit = edit;
    }

    /** Refuses an edit that would change anything else, as one to a value that an alias shares would. */
    static String apply(String file, String written, List<Edit> edits) {
        String text = written.replace("\r\n", "\n");
        for (Edit edit : edits) {
            houserule.input.Node before = Yaml.parse(text, file);
            try {
                Node root = Objects.requireNonNull(Yaml.located(text, file));
                text = new YamlEdit(text, edit).within(root, null, edit.path());
                if (!Edit.plain(Yaml.parse(text, file)).equals(edit.expectedOf(before))) {
                    throw refusal(file);
                }
            } catch (BadInput | YAMLException | IndexOutOfBoundsException e) {
                throw refusal(file);
            }
        }
        return written.contains("\r\n") ? text.replace("\n", "\r\n") : text;
    }

    private static BadInput refusal(String file) {
        return new BadInput(
                Place.of(file),
                "as this part is written, a control can't change it and leave the rest alone. Change it in the editor.");
    }

    /** @param key the node's own key, if it is a value in a block map */
    private String within(Node node, @Nullable Node key, List<Object> path) {
        if (path.isEmpty()) {
            return edit.verb() == Edit.Verb.ADD ? add(node, key) : replace(node, key, edit.value());
        }
        List<Object> rest = path.subList(1, path.size());
        if (node instanceof SequenceNode list && path.get(0) instanceof Integer index) {
            Node item = list.getValue().get(index);
            if (!takesAll(item, rest)) {
                return within(item, null, rest);
            }
            int dash = isBlock(list) ? text.lastIndexOf('-', start(item) - 1) : start(item);
            String cut = cut(list, dash, end(item));
            return isBlock(list) && list.getValue().size() == 1 && key != null
                    ? new StringBuilder(cut).insert(afterColon(key), " []").toString()
                    : cut;
        } else if (node instanceof MappingNode map) {
            NodeTuple entry = find(map, path.get(0));
            if (entry == null) {
                return edit.verb() == Edit.Verb.REMOVE
                        ? text
                        : insert(map, path.get(0).toString(), nested(rest));
            }
            return takesAll(entry.getValueNode(), rest)
                    ? cut(map, start(entry.getKeyNode()), end(entry.getValueNode()))
                    : within(entry.getValueNode(), isBlock(map) ? entry.getKeyNode() : null, rest);
        }
        if (edit.verb() == Edit.Verb.REMOVE) {
            // One value counts as a list of one.
            return path.equals(List.of(0)) ? replace(node, key, List.of()) : text;
        }
        return replace(node, key, nested(path));
    }

    /** Whether the edit is a removal that leaves nothing of a node. */
    private boolean takesAll(Node node, List<Object> path) {
        if (edit.verb() != Edit.Verb.REMOVE || path.isEmpty()) {
            return edit.verb() == Edit.Verb.REMOVE;
        }
        NodeTuple only = node instanceof MappingNode map && map.getValue().size() == 1 ? find(map, path.get(0)) : null;
        return only != null && takesAll(only.getValueNode(), path.subList(1, path.size()));
    }

    private static @Nullable NodeTuple find(MappingNode map, Object key) {
        return map.getValue().stream()
                .filter(entry -> keyOf(entry).equals(Names.key(key.toString())))
                .findFirst()
                .orElse(null);
    }

    private static String keyOf(NodeTuple entry) {
        return entry.getKeyNode() instanceof ScalarNode name ? Names.key(name.getValue()) : "";
    }

    /** The edit's value, inside the maps that are yet to be made. */
    private Object nested(List<Object> path) {
        if (path.isEmpty()) {
            return edit.verb() == Edit.Verb.ADD ? List.of(edit.value()) : edit.value();
        }
        return Map.of(path.get(0), nested(path.subList(1, path.size())));
    }

    private String replace(Node node, @Nullable Node key, Object value) {
        int from = start(node);
        int to = end(node);
        if (key == null) {
            return splice(from, to, flow(value) + comments(from, to));
        }
        String written = afterKey(value, key.getStartMark().getColumn());
        int colon = afterColon(key);
        if (written.startsWith("\n")) {
            return splice(colon, lineEnd(to), comments(colon, to) + text.substring(to, lineEnd(to)) + written);
        }
        return node instanceof ScalarNode && from < to
                ? splice(from, to, flow(value))
                : splice(colon, to, written + comments(colon, to));
    }

    private String add(Node node, @Nullable Node key) {
        if (node instanceof SequenceNode list && !list.getValue().isEmpty()) {
            int last = end(list.getValue().get(list.getValue().size() - 1));
            if (!isBlock(list)) {
                return splice(last, last, ", " + flow(edit.value()));
            }
            int dash = text.lastIndexOf('-', start(list.getValue().get(0)) - 1);
            return splice(lineEnd(last), lineEnd(last), item(edit.value(), dash - lineStart(dash)));
        } else if (node instanceof SequenceNode || start(node) == end(node)) {
            return replace(node, key, List.of(edit.value()));
        }
        String alone = text.substring(start(node), end(node));
        return isBlock(node)
                ? splice(
                        start(node),
                        lineEnd(end(node)),
                        "- " + text.substring(start(node), lineEnd(end(node))).replace("\n", "\n  ")
                                + item(edit.value(), node.getStartMark().getColumn()))
                : splice(start(node), end(node), "[" + alone + ", " + flow(edit.value()) + "]");
    }

    private String insert(MappingNode map, String key, Object value) {
        List<NodeTuple> entries = map.getValue();
        if (entries.isEmpty()) {
            return splice(start(map), start(map) + 1, "{" + flow(key) + ": " + flow(value));
        }
        int after = end(entries.get(entries.size() - 1).getValueNode());
        if (!isBlock(map)) {
            return splice(after, after, ", " + flow(key) + ": " + flow(value));
        }
        int column = entries.get(0).getKeyNode().getStartMark().getColumn();
        if (column == 0 && OPENING_KEYS.contains(key)) {
            for (NodeTuple entry : entries) {
                if (OPENING_KEYS.subList(0, OPENING_KEYS.indexOf(key)).contains(keyOf(entry))) {
                    after = end(entry.getValueNode());
                }
            }
        }
        return splice(lineEnd(after), lineEnd(after), line(column) + flow(key) + ":" + afterKey(value, column));
    }

    /** Takes out an item or an entry, with its comma or its lines. Its comments stay. */
    private String cut(Node parent, int from, int to) {
        String before = text.substring(0, from);
        String after = text.substring(to);
        if (!isBlock(parent)) {
            if (after.stripLeading().startsWith(",")) {
                after = after.replaceFirst(", *", "");
            } else {
                before = before.replaceFirst(", *\\z", "");
            }
        }
        String kept = comments(from, to).stripLeading();
        String rest = kept + (kept.isEmpty() ? after : after.replaceFirst("^ +", ""));
        boolean lineIsEmpty = before.substring(before.lastIndexOf('\n') + 1).matches("[\\s\\u00a0]*")
                && rest.lines().findFirst().orElse("").isBlank();
        return lineIsEmpty
                ? before.substring(0, before.lastIndexOf('\n') + 1) + rest.replaceFirst("^ *\n?", "")
                : before + rest.replaceFirst("^ +(?=#)", isBlock(parent) ? "" : " ");
    }

    /** What stays of a stretch that is to go: its comments, so laid out that what follows it is in none of them. */
    private String comments(int from, int to) {
        StringJoiner kept = new StringJoiner(line(from - lineStart(from)), " ", "").setEmptyValue("");
        ScannerImpl scanner = new ScannerImpl(
                new StreamReader(text.replace('\u00a0', ' ')), new LoaderOptions().setProcessComments(true));
        while (scanner.checkToken()) {
            if (scanner.getToken() instanceof CommentToken comment
                    && comment.getCommentType() != CommentType.BLANK_LINE) {
                int at = offset(comment.getStartMark());
                if (from <= at && at < to) {
                    kept.add("#" + comment.getValue());
                }
            }
        }
        String following = text.substring(to, lineEnd(to)).strip();
        return (kept.length() == 0 || following.isEmpty() ? kept : kept.add("")).toString();
    }

    /** What follows a key's colon: a line for each part if the parts have parts, and otherwise one line. */
    private static String afterKey(Object value, int column) {
        if (value instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance)) {
            return list.stream().map(item -> item(item, column + 2)).collect(Collectors.joining());
        } else if (value instanceof Map<?, ?> map && map.values().stream().anyMatch(Map.class::isInstance)) {
            return map.entrySet().stream()
                    .map(entry -> line(column + 2) + flow(entry.getKey()) + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining());
        }
        return " " + flow(value);
    }

    private static String item(Object value, int column) {
        String written = flow(value);
        if (written.length() > LONGEST_LINE) {
            written = YamlText.of(Yaml.parse(written, "")).strip().replace("\n", line(column + 2));
        }
        return line(column) + "- " + written;
    }

    static String flow(Object value) {
        DumperOptions style = new DumperOptions();
        style.setDefaultFlowStyle(FlowStyle.FLOW);
        style.setSplitLines(false);
        String listed = new org.yaml.snakeyaml.Yaml(style).dump(List.of(value)).strip();
        return listed.substring(1, listed.length() - 1);
    }

    private static String line(int column) {
        return "\n" + " ".repeat(column);
    }

    private static boolean isBlock(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.BLOCK;
    }

    private int start(Node node) {
        return offset(node.getStartMark());
    }

    /** The parser has a block end where the next thing starts, which is past any comments between. */
    private int end(Node node) {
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

    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    private int afterColon(Node key) {
        return text.indexOf(':', end(key)) + 1;
    }

    private int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    private int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    private String splice(int from, int to, String put) {
        return text.substring(0, from) + put + text.substring(to);
    }
}
