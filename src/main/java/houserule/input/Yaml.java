package houserule.input;

import houserule.input.Node.Entry;
import houserule.input.Node.Fields;
import houserule.input.Node.Items;
import houserule.input.Node.Word;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns YAML into {@link Node}s. Values stay text, so a creature called {@code No} keeps its name. */
public final class Yaml {
    public static final int MOST_NESTING = 50;
    public static final int MOST_ALIASES = 1000;
    public static final int MOST_VALUES = 200_000;
    public static final int MOST_CHARACTERS = 1 << 20;

    /** In double quotes, the backslashes of a path such as {@code "C:\new\team.yaml"} turn into other characters. */
    private static final Pattern GARBLED_PATH = Pattern.compile(
            "(?is)(?=.*[\\p{Cc}\\u00a0\\u2028\\u2029])([a-z]:.*|[^ ]*)\\.(ya?ml|json|md|txt|monster|xml)");

    private final String file;
    private final String text;
    private final Mistakes mistakes;
    private int values;
    private @Nullable YamlSyntax syntax;

    private Yaml(String text, String file, Mistakes mistakes) {
        this.text = text;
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
        Yaml reader = new Yaml(text.replace('\u00a0', ' '), file, mistakes);
        org.yaml.snakeyaml.nodes.Node root = reader.compose();
        if (root == null) {
            throw new BadInput(Place.of(file), "the file is empty.");
        }
        return reader.convert(root, 0);
    }

    /** The parser's own tree, for whoever needs to know at which character each thing stands. */
    public static org.yaml.snakeyaml.nodes.@Nullable Node located(String text, String file) {
        return new Yaml(text.replace('\u00a0', ' '), file, new Mistakes()).compose();
    }

    private org.yaml.snakeyaml.nodes.@Nullable Node compose() {
        LoaderOptions limits = new LoaderOptions();
        limits.setNestingDepthLimit(MOST_NESTING);
        limits.setMaxAliasesForCollections(MOST_ALIASES);
        StreamReader stream = new StreamReader(text);
        try {
            return new Composer(new ParserImpl(stream, limits), new Resolver(), limits).getSingleNode();
        } catch (MarkedYAMLException e) {
            throw syntax().explain(e);
        } catch (ReaderException e) {
            throw syntax().controlCharacter();
        } catch (IllegalArgumentException e) {
            // SnakeYAML lets this out for an escape whose number is no character.
            throw syntax().at(stream.getMark(), YamlSyntax.BACKSLASH);
        } catch (YAMLException e) {
            throw new BadInput(
                    place(stream.getMark()),
                    "the file is past the limit of " + MOST_NESTING + " levels of nesting, or of " + MOST_ALIASES
                            + " aliases.");
        }
    }

    private YamlSyntax syntax() {
        if (syntax == null) {
            syntax = new YamlSyntax(text, file);
        }
        return syntax;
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
            if (scalar.getScalarStyle() == ScalarStyle.DOUBLE_QUOTED
                    && GARBLED_PATH.matcher(scalar.getValue()).matches()) {
                throw syntax().at(node.getStartMark(), YamlSyntax.BACKSLASH);
            }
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
            // An item with no space after its dash reads as a key.
            BadInput bullet =
                    name.text().startsWith("-") ? syntax().bullet(name.place().line() - 1) : null;
            if (bullet != null) {
                throw bullet;
            }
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
