package houserule.web;

import houserule.input.BadInput;
import houserule.input.Place;
import houserule.input.Yaml;
import houserule.input.YamlText;
import houserule.report.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.comments.CommentType;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.CommentToken;

/** Makes an {@link Edit} by changing the fewest characters, so that comments and layout stay as the DM wrote them. */
final class YamlEdit extends YamlSource {
    private static final int LONGEST_LINE = 100;
    private static final int LONGEST_GROWN_LINE = 120;
    private static final List<String> OPENING_KEYS = List.of("name", "description", "edition", "rules", "settings");

    private final Edit edit;

    private YamlEdit(String text, Edit edit) {
        super(text);
        this.edit = edit;
    }

    /** Refuses an edit that would change anything else, as one to a value that an alias shares would. */
    static String apply(String file, String written, List<Edit> edits) {
        String text = written.replace("\r\n", "\n");
        for (Edit edit : edits) {
            houserule.input.Node before = Yaml.parse(text, file);
            try {
                Node root = Objects.requireNonNull(Yaml.located(text, file));
                text = edit.verb() == Edit.Verb.INTO_STEPS
                        ? new YamlLines(text).withFightAsStep(root)
                        : new YamlEdit(text, edit).within(root, null, edit.path());
                if (!Edit.plain(Yaml.parse(text, file)).equals(edit.expectedOf(before))) {
                    throw refusal(file);
                }
            } catch (BadInput | YAMLException | IndexOutOfBoundsException | ClassCastException e) {
                throw refusal(file);
            }
        }
        return written.contains("\r\n") ? text.replace("\n", "\r\n") : text;
    }

    static BadInput refusal(String file) {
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
            if (edit.verb() == Edit.Verb.MOVE && rest.isEmpty()) {
                return new YamlLines(text).moved(list, index, (Integer) edit.value());
            } else if (!takesAll(item, rest)) {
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
        if (node instanceof ScalarNode old
                && value instanceof String word
                && old.getAnchor() == null
                && !old.isPlain()) {
            return splice(from, to, like(old, word));
        } else if (key == null) {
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

    /** Text in the style of some other: in the same quotes, or as a block with the same indent. */
    private String like(ScalarNode old, String word) {
        List<String> lines = text.substring(start(old), end(old)).lines().toList();
        if (old.getScalarStyle() == ScalarStyle.LITERAL && lines.size() > 1 && !word.isBlank()) {
            String indent =
                    line(lines.get(1).length() - lines.get(1).stripLeading().length());
            return lines.get(0) + indent + word.strip().replace("\n", indent);
        } else if (old.getScalarStyle() == ScalarStyle.SINGLE_QUOTED && !word.contains("\n")) {
            return "'" + word.replace("'", "''") + "'";
        }
        return old.getScalarStyle() == ScalarStyle.DOUBLE_QUOTED
                ? Json.tree(word).toString()
                : flow(word);
    }

    /** Whether the edit is of the key with this name. */
    private boolean isOf(String key) {
        return !edit.path().isEmpty() && edit.path().get(edit.path().size() - 1).equals(key);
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
            String entry = flow(key) + ": " + flow(value);
            boolean fits = after - lineStart(after) + entry.length() <= LONGEST_GROWN_LINE;
            int column = map.getStartMark().getColumn() + 1;
            if (entry.length() > LONGEST_LINE
                    && value instanceof List<?> list
                    && list.stream().allMatch(Map.class::isInstance)) {
                String opening = flow(key) + ": [";
                entry = list.stream()
                        .map(YamlEdit::flow)
                        .collect(Collectors.joining("," + line(column + opening.length()), opening, "]"));
            }
            return splice(after, after, "," + (fits ? " " : line(column)) + entry);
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
                before = after.startsWith("\n") ? before.replaceFirst("(?<=,) +\\z", "") : before;
            } else {
                before = before.replaceFirst(",\\s*\\z", "");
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
    private String afterKey(Object value, int column) {
        if (value instanceof List<?> list && (isOf("map") || list.stream().anyMatch(Map.class::isInstance))) {
            return list.stream().map(item -> item(item, column + 2)).collect(Collectors.joining());
        } else if (value instanceof Map<?, ?> map
                && (map.values().stream().anyMatch(Map.class::isInstance)
                        || flow(map).length() > LONGEST_LINE)) {
            return map.entrySet().stream()
                    .map(entry -> line(column + 2) + flow(entry.getKey()) + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining());
        }
        return " " + flow(value);
    }

    private String item(Object value, int column) {
        String written = isOf("map") ? Json.tree(value).toString() : flow(value);
        if (isOf("steps") && value instanceof Map<?, ?> step && step.size() == 1) {
            written = step(step.entrySet().iterator().next(), column + 2);
        } else if (!isOf("map") && written.length() > LONGEST_LINE) {
            written = YamlText.of(Yaml.parse(written, "")).strip().replace("\n", line(column + 2));
        }
        return line(column) + "- " + written;
    }

    /** A step that will grow, as one with a list of enemies or of steps does, has a line for each key. */
    private String step(Map.Entry<?, ?> step, int column) {
        if (step.getValue() instanceof Map<?, ?> keys && (keys.containsKey("enemies") || keys.containsKey("steps"))) {
            return keys.entrySet().stream()
                    .map(entry ->
                            line(column + 2) + flow(entry.getKey()) + ":" + afterKey(entry.getValue(), column + 2))
                    .collect(Collectors.joining("", flow(step.getKey()) + ":", ""));
        }
        return flow(step.getKey()) + ": " + flow(step.getValue());
    }

    static String flow(Object value) {
        DumperOptions style = new DumperOptions();
        style.setDefaultFlowStyle(FlowStyle.FLOW);
        style.setSplitLines(false);
        String listed = new org.yaml.snakeyaml.Yaml(style).dump(List.of(value)).strip();
        return listed.substring(1, listed.length() - 1);
    }
}
