package houserule.rules.text;

import houserule.input.Names;
import houserule.input.Node;
import houserule.input.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;

/** Reads what stands between {@code declare} and {@code end}. */
final class DeclarationReader {
    private static final List<String> FIXED = List.of(Outline.SETTINGS, Outline.CREATURE_FIELDS, Outline.TACTICS);
    private static final String EXAMPLE = "a field, as in dc : int = 15";

    private final Cursor cursor;
    private final Source source;
    private final NavigableMap<Integer, String> comments;

    DeclarationReader(Cursor cursor, NavigableMap<Integer, String> comments) {
        this.cursor = cursor;
        this.source = cursor.source();
        this.comments = comments;
    }

    Outline.Declaration read() {
        Token name = cursor.word("a name after \"declare\"");
        boolean isStep =
                cursor.skip("extends") && cursor.joinedWords(".", "Step").matches("(.*\\.)?Step");
        if (isStep == FIXED.contains(name.text())) {
            throw source.bad(
                    name.line(),
                    "a file can declare Settings, CreatureFields, Tactics, a table, or a step, as in \"declare Forage extends Step\"."
                            + Names.closest(name.text(), FIXED)
                                    .map(near -> " Did you mean \"declare " + near + "\"?")
                                    .orElse(" Keep other state in a creature's conditions and counters."));
        }
        cursor.annotations();
        List<Outline.Field> fields = new ArrayList<>();
        while (cursor.hasMore()) {
            fields.add(field());
        }
        return new Outline.Declaration(name.text(), isStep, doc(name.line()), fields, name.line());
    }

    private Outline.Field field() {
        Token name = cursor.word(EXAMPLE);
        if (!cursor.skip(":")) {
            throw source.bad(
                    name.line(), "expected " + EXAMPLE + ", but " + name.describe() + " has no colon after it.");
        }
        String type = type();
        Node initial = cursor.skip("=") ? initial() : null;
        List<Outline.Annotation> annotations = cursor.annotations();
        if (!cursor.skip(";")) {
            cursor.skip(",");
        }
        return new Outline.Field(name.text(), type, initial, annotations, doc(name.line()), name.line());
    }

    private String type() {
        String type = cursor.joinedWords(".", "a type, such as int or String");
        String simple = type.substring(type.lastIndexOf('.') + 1);
        if (!cursor.skip("<")) {
            return simple;
        }
        String item = cursor.word("a type, such as String").text();
        if (!cursor.skip(">")) {
            throw cursor.expected(">");
        }
        return simple + "<" + item + ">";
    }

    private Node initial() {
        Place place = source.place(cursor.peek().line());
        if (cursor.peek().isWord()) {
            String word = cursor.joinedWords(".", "a value");
            if (!word.endsWith("List.of") && !word.endsWith("Arrays.asList")) {
                return plain(word.substring(word.lastIndexOf('.') + 1), place);
            }
        } else if (!cursor.peek().is("[")) {
            String sign = cursor.skip("-") ? "-" : "";
            if (!cursor.peek().isString() && cursor.peek().kind() != Token.Kind.NUMBER) {
                throw cursor.expected("a value after =");
            }
            return plain(sign + cursor.next().value(), place);
        }
        return new Node.Items(
                Cursor.values(cursor.brackets()).stream()
                        .<Node>map(item -> new Node.Word(item, place))
                        .toList(),
                place);
    }

    private Node plain(String text, Place place) {
        if (cursor.peek().kind() == Token.Kind.MARK
                && !"@;,".contains(cursor.peek().text())) {
            throw source.bad(
                    place.line(), "a default is one plain value, such as 15, true, \"inn\" or [\"inn\", \"camp\"].");
        }
        return new Node.Word(text, place);
    }

    /** The comment at the end of a line, or else the comment lines just above it. */
    private String doc(int line) {
        String trailing = comments.get(line);
        if (trailing != null) {
            return trailing;
        }
        int first = line;
        while (comments.containsKey(first - 1)
                && source.lines().get(first - 2).strip().matches("(//|/\\*|\\*).*")) {
            first--;
        }
        return String.join(" ", comments.subMap(first, line).values()).strip();
    }
}
