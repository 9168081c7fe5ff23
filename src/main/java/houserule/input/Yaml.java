package houserule.input;

import houserule.input.Node.Entry;
import houserule.input.Node.Fields;
import houserule.input.Node.Items;
import houserule.input.Node.Word;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Turns YAML into {@link Node}s. Values stay text, so a creature called {@code No} keeps its name. */
public final class Yaml {
    public static final int MOST_NESTING = 50;
    public static final int MOST_ALIASES = 1000;
    public static final int MOST_VALUES = 200_000;
    public static final int MOST_CHARACTERS = 1 << 20;

    private final String file;
    private final Mistakes mistakes;
    private int values;

    private Yaml(String file, Mistakes mistakes) {
        this.file = file;
        this.mistakes = mistakes;
    }

    public static Node read(Path file) {
        return parse(TextFile.read(file), file.toString());
    }

    public static Node parse(String text, String file) {
        Mistakes mistakes = new Mistakes();
        Node node = parse(text, file, mistakes);
        mistakes.throwIfAny();
        return node;
    }

    /** Reads on past a repeated key, which it adds to the mistakes. Broken syntax is thrown. */
    public static Node parse(String text, String file, Mistakes mistakes) {
        if (text.length() > MOST_CHARACTERS) {
            throw new BadInput(Place.of(file), "the file is past the limit of 1 MB for YAML.");
        }
        LoaderOptions limits = new LoaderOptions();
        limits.setNestingDepthLimit(MOST_NESTING);
        limits.setMaxAliasesForCollections(MOST_ALIASES);
        Yaml reader = new Yaml(file, mistakes);
        try {
            org.yaml.snakeyaml.nodes.Node root =
                    new org.yaml.snakeyaml.Yaml(limits).compose(new StringReader(text.replace('\u00a0', ' ')));
            if (root == null) {
                throw new BadInput(Place.of(file), "the file is empty.");
            }
            return reader.convert(root, 0);
        } catch (MarkedYAMLException e) {
            throw reader.syntax(e);
        } catch (YAMLException e) {
            throw new BadInput(Place.of(file), "this YAML can't be read: " + e.getMessage());
        }
    }

    private BadInput syntax(MarkedYAMLException e) {
        String said = e.getContext() + " " + e.getProblem();
        boolean unclosed = said.contains("flow") || said.contains("quoted") || said.contains("simple key");
        Mark mark = unclosed && e.getContextMark() != null ? e.getContextMark() : e.getProblemMark();
        String fix;
        if (said.contains("(TAB)")) {
            fix = "Use spaces, not tabs.";
        } else if (said.contains("'`'")) {
            fix = "Remove the ``` lines that were pasted with it.";
        } else if (said.contains("single document")) {
            fix = "Remove the second \"---\".";
        } else if (unclosed) {
            fix = "Check that brackets and quotes are closed, and that each key has \": \" after it.";
        } else {
            fix = "Check the indentation, and put quotes around a value that holds \": \" or starts with a symbol.";
        }
        return new BadInput(
                place(mark), "this is not valid YAML: " + e.getProblem() + ". " + fix + "\n" + mark.get_snippet());
    }

    private Place place(Mark mark) {
        return new Place(file, mark.getLine() + 1);
    }

    private Node convert(org.yaml.snakeyaml.nodes.Node node, int depth) {
        Place place = place(node.getStartMark());
        if (++values > MOST_VALUES || depth > MOST_NESTING) {
            throw new BadInput(
                    place,
                    "with its aliases written out, the file is past the limit of " + MOST_VALUES + " values or "
                            + MOST_NESTING + " levels of nesting.");
        }
        if (node instanceof ScalarNode scalar) {
            return new Word(scalar.getValue().strip(), place);
        }
        if (node instanceof SequenceNode list) {
            return new Items(
                    list.getValue().stream()
                            .map(item -> convert(item, depth + 1))
                            .toList(),
                    place);
        }
        return fields((MappingNode) node, place, depth + 1);
    }

    private Fields fields(MappingNode map, Place place, int depth) {
        Map<String, Entry> own = new LinkedHashMap<>();
        List<Entry> merged = new ArrayList<>();
        for (NodeTuple tuple : map.getValue()) {
            Node value = convert(tuple.getValueNode(), depth);
            if (tuple.getKeyNode().getTag().equals(Tag.MERGE)) {
                value.asList().forEach(source -> merged.addAll(source.asFields().entries()));
                continue;
            }
            Word name = convert(tuple.getKeyNode(), depth).asWord();
            Entry first = own.putIfAbsent(name.key(), new Entry(name, value));
            if (first != null) {
                mistakes.add(
                        name.place(),
                        "the key " + name.describe() + " is already given on line "
                                + first.name().place().line() + ". Keep one of them.");
            }
        }
        merged.forEach(entry -> own.putIfAbsent(entry.name().key(), entry));
        return new Fields(List.copyOf(own.values()), place);
    }
}
