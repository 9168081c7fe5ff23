package houserule.rules.text;

import houserule.input.BadInput;
import houserule.input.Mistake;
import houserule.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;

/** Cuts a file into its parts and reads each alone, so that one mistake doesn't hide the next. */
final class OutlineReader {
    private static final List<String> PARTS = List.of("rule", "declare", "function", "import", "package");
    private static final Set<String> OTHER_PARTS = Set.of("global", "query", "unit", "dialect");

    private final Source source;
    private final Passage all;
    private final NavigableMap<Integer, String> comments;
    private final List<Outline.Import> imports = new ArrayList<>();
    private final List<Outline.Declaration> declarations = new ArrayList<>();
    private final List<Outline.Function> functions = new ArrayList<>();
    private final List<Outline.Rule> rules = new ArrayList<>();
    private final List<Mistake> mistakes = new ArrayList<>();
    private final List<TableReader> tables = new ArrayList<>();
    private int position;

    OutlineReader(Source source) {
        this.source = source;
        Lexer lexer = new Lexer(source);
        this.all = lexer.tokens();
        this.comments = lexer.comments();
    }

    Outline read() {
        boolean compilable = true;
        while (position < all.size()) {
            int start = position;
            try {
                part(all.at(position++));
            } catch (BadInput e) {
                mistakes.addAll(e.mistakes());
                compilable &= all.at(start).is("rule");
                position = Math.max(position, start + 1);
                while (position < all.size() && !startsPart(position)) {
                    position++;
                }
            }
        }
        addTables();
        return new Outline(
                source,
                all,
                summary(),
                imports,
                declarations,
                functions,
                tables.stream().map(TableReader::table).toList(),
                rules,
                mistakes,
                compilable);
    }

    private void part(Token first) {
        switch (first.text()) {
            case "rule" ->
                rules.add(new RuleReader(upToEnd(first), rules)
                        .read(first.line(), all.at(position - 1).line()));
            case "declare" -> {
                if (all.at(position + 1).is("extends") && all.at(position + 2).is("Table")) {
                    table(upToEnd(first));
                } else {
                    declare(new DeclarationReader(upToEnd(first), comments).read());
                }
            }
            case "function" -> function(first);
            case "import" -> {
                Cursor line = restOfLine(first);
                boolean isStatic = line.skip("static") || line.skip("function");
                imports.add(new Outline.Import(line.rest().joined(), isStatic, first.line()));
            }
            case "package" -> restOfLine(first);
            case "dialect" -> RuleReader.dialect(restOfLine(first));
            case "global" -> {
                if (!Set.of("game", "settings")
                        .contains(lastWord(restOfLine(first).rest()))) {
                    throw source.bad(
                            first.line(),
                            "a global would outlive a run. Put a fixed value in \"declare Settings\", and a changing one in a creature's counter.");
                }
            }
            case "query" ->
                throw source.bad(
                        first.line(), "queries aren't supported. Write a function, and call it in a condition.");
            case "unit" -> throw source.bad(first.line(), "rule units aren't supported. Remove this line.");
            case ";" -> {}
            default ->
                throw source.bad(
                        first.line(),
                        "expected rule, declare or function, but found " + first.describe() + "."
                                + Names.closest(first.text(), PARTS)
                                        .map(near -> " Did you mean \"" + near + "\"?")
                                        .orElse(" A comment starts with //."));
        }
    }

    private static String lastWord(Passage line) {
        return line.at(line.size() - 1).text();
    }

    private void declare(Outline.Declaration declaration) {
        if (declarations.stream().anyMatch(other -> other.name().equalsIgnoreCase(declaration.name()))) {
            throw source.bad(
                    declaration.line(), declaration.name() + " is declared twice. Put its fields in one place.");
        }
        declarations.add(declaration);
    }

    private void table(Cursor cursor) {
        Token name = cursor.word("a name after \"declare\"");
        if (tables.stream().anyMatch(other -> other.table().name().equalsIgnoreCase(name.text()))) {
            throw source.bad(name.line(), name.text() + " is declared twice. Put its rows in one place.");
        }
        cursor.skip("extends");
        cursor.skip("Table");
        tables.add(new TableReader(name, cursor, comments));
    }

    private void addTables() {
        if (tables.isEmpty()) {
            return;
        }
        Outline.Declaration written = declarations.stream()
                .filter(each -> each.name().equals(Outline.SETTINGS))
                .findFirst()
                .orElse(new Outline.Declaration(Outline.SETTINGS, false, "", List.of(), 0));
        List<Outline.Field> settings = new ArrayList<>(written.fields());
        for (TableReader table : tables) {
            settings.addAll(table.settings(tables.size() == 1));
            functions.add(table.function(tables.size() == 1));
        }
        declarations.remove(written);
        declarations.add(new Outline.Declaration(Outline.SETTINGS, false, written.doc(), settings, written.line()));
    }

    private void function(Token first) {
        int start = position;
        while (position < all.size() && !all.at(position).is("{") && !startsPart(position)) {
            position++;
        }
        int opening = position;
        if (!all.at(opening).is("{")) {
            throw source.bad(
                    first.line(), "a function needs a body, as in: function int half(int n) { return n / 2; }");
        }
        int closing = all.closing(opening);
        while (position <= closing && position < all.size() && !startsPart(position)) {
            position++;
        }
        all.part(start, position).checkBrackets(source);
        CommonMistakes.inCode(source, all.part(opening, position));
        functions.add(new Outline.Function(all.part(start, opening), all.part(opening, position)));
    }

    private Cursor restOfLine(Token first) {
        int start = position;
        while (position < all.size()
                && all.at(position).line() == first.line()
                && !all.at(position).is(";")) {
            position++;
        }
        return new Cursor(source, all.part(start, position));
    }

    private Cursor upToEnd(Token first) {
        int start = position;
        while (!isEnd(position)) {
            if (position >= all.size() || (position > start && startsPart(position))) {
                CommonMistakes.inKeyword(source, all.part(start, position), "end");
                throw source.bad(
                        first.line(),
                        "this " + (first.is("rule") ? "rule" : "declaration") + " has no \"end\". Add one after line "
                                + all.at(position - 1).line() + ".");
            }
            position++;
        }
        Passage inside = all.part(start, position++);
        inside.checkBrackets(source);
        return new Cursor(source, inside);
    }

    /** Code may have a variable called {@code end}, but something then follows it on its line. */
    private boolean isEnd(int index) {
        Token next = all.at(index + 1);
        boolean last = index + 1 >= all.size() || next.line() > all.at(index).line();
        return all.at(index).is("end")
                && all.isBare(index)
                && (last || PARTS.contains(next.text()) || (next.is(";") && startsLine(index)));
    }

    private boolean startsPart(int index) {
        String word = all.at(index).text();
        Token next = all.at(index + 1);
        return (PARTS.contains(word) || (OTHER_PARTS.contains(word) && !word.equals("dialect")))
                && startsLine(index)
                && (next.isWord() || next.isString());
    }

    private boolean startsLine(int index) {
        return index == 0 || all.at(index - 1).line() < all.at(index).line();
    }

    /** The comment that the file opens with, up to the first line that isn't part of it. */
    private String summary() {
        List<String> lines = new ArrayList<>();
        int limit = all.isEmpty() ? Integer.MAX_VALUE : all.at(0).line();
        for (int line = comments.isEmpty() ? limit : comments.firstKey();
                line < limit && comments.containsKey(line);
                line++) {
            lines.add(comments.get(line));
        }
        return String.join("\n", lines).strip();
    }
}
