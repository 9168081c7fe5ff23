package houserule.web;

import houserule.input.Names;
import houserule.input.Yaml;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Changes the words in a YAML file by which it names other files and rules. */
final class Respelling extends YamlSource {
    private final String file;
    private final Node root;
    private final TreeMap<ScalarNode, String> words = new TreeMap<>(Comparator.comparingInt(word -> -start(word)));

    private Respelling(String file, String text) {
        super(text);
        this.file = file;
        // This refuses a file whose aliases would make a walk endless.
        Yaml.parse(text, file);
        root = Objects.requireNonNull(Yaml.located(text, file));
    }

    /** A file's text as it must be in another place, for its links to lead where they did. */
    static String movedTo(String to, String file, String text) {
        return Objects.equals(Path.of(to).getParent(), Path.of(file).getParent())
                ? text
                : new Respelling(file, text).withLinks(target -> link(to, target));
    }

    /** A file's text with its links to one file leading to another. */
    static String following(String old, String moved, String file, String text) {
        return new Respelling(file, text)
                .withLinks(target -> target.equals(Path.of(old)) ? link(file, Path.of(moved)) : null);
    }

    static String withRuleCalled(String old, String name, String file, String text) {
        Respelling scenario = new Respelling(file, text);
        for (NodeTuple entry : scenario.root instanceof MappingNode top ? top.getValue() : List.<NodeTuple>of()) {
            Node value = entry.getValueNode();
            List<Node> names = switch (keyOf(entry)) {
                case "rules" -> value instanceof SequenceNode list ? list.getValue() : List.of(value);
                case "settings" ->
                    value instanceof MappingNode map
                            ? map.getValue().stream().map(NodeTuple::getKeyNode).toList()
                            : List.of();
                default -> List.of();
            };
            for (Node each : names) {
                if (each instanceof ScalarNode word
                        && Names.key(word.getValue()).equals(old)) {
                    scenario.words.put(word, name);
                }
            }
        }
        return scenario.respelled();
    }

    /** What one file writes to name another. */
    static String link(String from, Path target) {
        return Path.of(from).resolveSibling("").relativize(target).toString().replace('\\', '/');
    }

    private String withLinks(Function<Path, @Nullable String> relinked) {
        walk(root, "", relinked);
        return respelled();
    }

    private void walk(Node node, String under, Function<Path, @Nullable String> relinked) {
        if (node instanceof MappingNode map) {
            map.getValue().forEach(entry -> walk(entry.getValueNode(), keyOf(entry), relinked));
        } else if (node instanceof SequenceNode list) {
            list.getValue().forEach(item -> walk(item, "", relinked));
        } else if (node instanceof ScalarNode word
                && (under.equals("file")
                        || (under.equals("map") && word.getValue().matches("(?i).*\\.\\w*vtt")))) {
            Path target = Path.of(file)
                    .resolveSibling(word.getValue().replace('\\', '/'))
                    .normalize();
            String link = target.isAbsolute() ? null : relinked.apply(target);
            if (link != null) {
                words.put(word, link);
            }
        }
    }

    private String respelled() {
        StringBuilder changed = new StringBuilder(text);
        words.forEach((word, to) -> changed.replace(
                start(word),
                end(word),
                (word.getAnchor() == null ? "" : "&" + word.getAnchor() + " ") + YamlEdit.flow(to)));
        return changed.toString();
    }
}
